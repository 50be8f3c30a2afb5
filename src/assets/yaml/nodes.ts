/** Where something stands in the file's text. */
export interface Span {
  start: number;
  end: number;
}

export interface ScalarNode extends Span {
  kind: 'scalar';
  value: string;
}

/** A map's entry, which starts at its key, or a list's item, which starts at its dash and has its index as key. */
export interface Member {
  key: string;
  start: number;
  /** Just after the colon or the dash. */
  valueAt: number;
  node: Node;
}

export interface CollectionNode extends Span {
  kind: 'map' | 'list';
  isFlow: boolean;
  members: Member[];
}

export type Node = ScalarNode | CollectionNode;

/** Scalars stay text: the file gives them no type, and ids have 64 bits. */
export type Value = string | Value[] | Fields;
export interface Fields {
  [key: string]: Value;
}

export type Reference = { fileID: string; guid?: string; type?: string };

export function valueOf(node: Node): Value {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.members.map((member) => valueOf(member.node));
  return Object.fromEntries(node.members.map((member) => [member.key, valueOf(member.node)]));
}

export function membersOf(node: Node | undefined): Member[] {
  return node && node.kind !== 'scalar' ? node.members : [];
}

export function memberOf(node: Node | undefined, key: string): Member | undefined {
  return membersOf(node).find((member) => member.key === key);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function at(value: Value | undefined, ...keys: string[]): Value | undefined {
  for (const key of keys)
    value = typeof value === 'object' && Object.hasOwn(value, key) ? (value as Fields)[key] : undefined;
  return value;
}

/** A copy with one value replaced; what is not on the way to it is shared. */
export function withValue(fields: Fields, keys: string[], value: Value): Fields {
  const put = (old: Value | undefined, [key, ...rest]: string[]): Value => {
    if (key === undefined) return value;
    const member = put(at(old, key), rest);
    return Array.isArray(old) ? old.toSpliced(Number(key), 1, member) : { ...(isFields(old) && old), [key]: member };
  };
  return put(fields, keys) as Fields;
}

export function textAt(value: Value | undefined, ...keys: string[]): string {
  const found = at(value, ...keys);
  return typeof found === 'string' ? found : '';
}

export function listAt(value: Value | undefined, ...keys: string[]): Value[] {
  const found = at(value, ...keys);
  return Array.isArray(found) ? found : [];
}

export function asReference(value: Value | undefined): Reference | undefined {
  return isFields(value) && typeof value.fileID === 'string' ? (value as Reference) : undefined;
}

/** The id in a reference, or undefined for null. An item of `m_Component` wraps its reference in a map of one key. */
export function idIn(value: Value | undefined): string | undefined {
  const id = (asReference(value) ?? (isFields(value) ? asReference(Object.values(value)[0]) : undefined))?.fileID;
  return id === '0' ? undefined : id;
}

export function idsIn(value: Value | undefined): string[] {
  return listAt(value).flatMap((item) => idIn(item) ?? []);
}

/** Visits each node with its serialized path, parents first. */
export function walk(node: Node, visit: (node: Node, path: string) => void, path = ''): void {
  visit(node, path);
  if (node.kind === 'scalar' || (node.isFlow && node.kind === 'map')) return;
  for (const member of node.members) walk(member.node, visit, childPath(path, member.key, node.kind === 'list'));
}

export function childPath(path: string, key: string, isItem: boolean): string {
  return isItem ? `${path}.Array.data[${key}]` : path ? `${path}.${key}` : key;
}

/** The keys and indexes of `a.Array.data[0].b` or `a[0].b`. */
export function pathKeys(path: string): string[] {
  return path.replace(/(?:\.Array\.data)?\[(-?\d+)\]/g, '.$1').split('.');
}

export function referenceIn(node: Node): Reference | undefined {
  const isReference = node.kind === 'map' && node.isFlow && node.members[0]?.key === 'fileID';
  return isReference ? asReference(valueOf(node)) : undefined;
}
