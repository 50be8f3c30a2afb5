import { asReference, at, idIn, isFields, listAt, pathKeys, textAt, type Fields, type Value } from '../yaml/nodes.js';

export const maxArraySize = 100_000;

/** One item of `m_Modifications`. */
export interface Override {
  path: string;
  /** The top-level field that it changes. */
  field: string;
  text: string;
  reference: Value;
}

export function readOverride(item: Value): Override {
  const path = textAt(item, 'propertyPath');
  const field = path.startsWith('managedReferences[') ? 'references' : (path.split('.')[0] ?? '');
  return { path, field, text: textAt(item, 'value'), reference: at(item, 'objectReference') ?? { fileID: '0' } };
}

/** Applies overrides to a field's value, which the caller owns. Sizes go first, and bound the elements. */
export function applyOverrides(value: Value | undefined, overrides: Override[]): Value | undefined {
  const isSize = ({ path }: Override): boolean => path.endsWith('.Array.size');
  for (const override of [...overrides.filter(isSize), ...overrides.filter((each) => !isSize(each))]) {
    const [, ...keys] = pathKeys(override.path);
    if (keys.length > 200) continue;
    value = override.field === 'references' ? applyToManaged(value, keys, override) : put(value, keys, override);
  }
  return value;
}

function put(old: Value | undefined, [key, ...rest]: string[], override: Override): Value {
  if (key === undefined) {
    if (at(old, 'rid') !== undefined) return { rid: override.text };
    return asReference(old) || idIn(override.reference) ? override.reference : override.text;
  }
  const isSize = key === 'Array' && rest[0] === 'size';
  // An array of numbers is one run of hex digits, whose element size only the script knows.
  if (typeof old === 'string' && old !== '' && (isSize || /^\d+$/.test(key))) old = { packed: old };
  if (isFields(old) && 'packed' in old) return { ...old, [isSize ? 'size' : key]: override.text };
  if (isSize) {
    const items = listAt(old);
    const length = Math.min(Math.max(Number(override.text) || 0, 0), maxArraySize);
    return Array.from({ length }, (_, index) => items[index] ?? structuredClone(items.at(-1) ?? ''));
  }
  if (Array.isArray(old)) {
    // An index past the size is a leftover, which Unity ignores.
    if (Number(key) < old.length) old[Number(key)] = put(old[Number(key)], rest, override);
    return old;
  }
  return { ...(isFields(old) && old), [key]: put(at(old, key), rest, override) };
}

function applyToManaged(old: Value | undefined, [rid = '', ...keys]: string[], override: Override): Value {
  const items = listAt(old, 'RefIds').filter(isFields);
  let item: Fields | undefined = items.find((each) => each.rid === rid);
  if (!item) items.push((item = { rid }));
  if (keys.length > 0) item.data = put(item.data, keys, override);
  else {
    const [asm = '', name = ''] = override.text.split(' ');
    const dot = name.lastIndexOf('.');
    item.type = { class: name.slice(dot + 1), ns: name.slice(0, Math.max(dot, 0)), asm };
  }
  return { version: '2', RefIds: items };
}
