type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;

/** `m_UseGravity` as C# and `set` know it, also inside a path. */
export function plainProperty(name: string): string {
  return name
    .replace(/<(\w+)>k__BackingField/g, '$1')
    .replace(/\.Array\.data\[/g, '[')
    .replace(/(?<=^|\.)m_([A-Z](?![A-Z]))?/g, (_, first = '') => String(first).toLowerCase());
}

/** A value of a reply, on one line. */
export function valueText(value: unknown): string {
  if (value === undefined) return '(absent)';
  if (value === null) return 'none';
  if (!isObject(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  if (typeof value.$cut === 'string') return `(${value.$cut})`;
  const keys = Object.keys(value).join(' ');
  if (/^(x y( z( w)?)?|r g b a)$/i.test(keys)) return `(${Object.values(value).map(valueText).join(', ')})`;
  if (isReference(value)) return referenceText(value);
  if (typeof value.method === 'string' && 'target' in value) return listenerText(value);
  const { $type = '', ...members } = value;
  const parts = Object.entries(members).map(([key, member]) => `${plainProperty(key)}: ${valueText(member)}`);
  return `${String($type)}{${parts.join(', ')}}`;
}

type Reference = Partial<Record<'id' | 'name' | 'type' | 'path' | 'assetPath' | 'guid', string>>;

function isReference(value: Json): value is Reference {
  const isKnown = (key: string): boolean => /^(id|name|type|path|assetPath|guid|scene)$/.test(key);
  const isPlaced = ['type', 'path', 'assetPath', 'guid'].some((key) => value[key] !== undefined);
  return typeof value.id === 'string' && isPlaced && Object.keys(value).every(isKnown);
}

function referenceText({ id, name, type, path, assetPath, guid }: Reference): string {
  const kind = type && !/^(GameObject|Prefab)$/.test(type) ? ` (${type})` : '';
  if (path !== undefined && !assetPath) return path + kind;
  if (!assetPath) return type?.startsWith('(') ? `${type} ${name ?? guid ?? id}` : `${name || id}${kind}`;
  if (!/^(Assets|Packages)\//.test(assetPath)) return `${name ?? id}${kind}`;
  const inside = path ?? name;
  const isMain = !inside || assetPath.replace(/\.[^./]+$/, '').endsWith(`/${inside}`);
  return `${assetPath}${isMain ? '' : `#${inside}`}${path !== undefined || type === 'Sprite' ? kind : ''}`;
}

function listenerText({ target, method, argument, dynamic, state, dead }: Json): string {
  const passed = argument === undefined ? (dynamic ? '…' : '') : valueText(argument);
  const remarks = [state, dead && 'dead'].filter(Boolean).join(', ');
  return `${valueText(target)}.${String(method)}(${passed})${remarks && ` [${remarks}]`}`;
}

const longestText = 160;
const context = 30;

/** Long texts, from just ahead of where they first differ. Undefined for short ones, and for other values. */
export function differingParts(before: unknown, after: unknown): [unknown, unknown] | undefined {
  const isText = (value: unknown): value is string | undefined => value === undefined || typeof value === 'string';
  if (!isText(before) || !isText(after) || Math.max(before?.length ?? 0, after?.length ?? 0) <= longestText)
    return undefined;
  let start = 0;
  while (before?.[start] !== undefined && before[start] === after?.[start]) start++;
  const from = Math.max(0, start - context);
  const part = (text?: string): string | undefined =>
    text &&
    `${from > 0 ? '…' : ''}${text.slice(from, from + longestText)}${text.length > from + longestText ? '…' : ''}`;
  return [part(before), part(after)];
}
