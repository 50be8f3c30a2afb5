import { Refusal } from '../../queue/refusal.js';

type Key = string | number;
type Tree = Record<Key, unknown>;

/** The smallest thing that a page holds whole: a small value, or a line of a long text. */
interface Piece {
  path: Key[];
  value: unknown;
}

const pageBytes = 14_000;
const pieceBytes = 1000;
const maxListed = 40;

/** The members of `whole` under `part`, from piece `offset` on, up to a page's size. `more` says how to go on. */
export function page(whole: Tree, { part, offset = 0 }: { part?: string; offset?: number }): Tree {
  const root = part === undefined ? whole : { [part]: select(whole, part) };
  if (offset === 0 && sizeOf(root, pageBytes) <= pageBytes) return root;

  const shown: Tree = {};
  const rest = new Set<string>();
  let [count, bytes, next] = [0, 0, 0];
  let last: Key[] = [];
  for (const { path, value } of pieces(root, [])) {
    if (count++ < offset) continue;
    const shared = path.findIndex((key, depth) => key !== last[depth]);
    if (!next) bytes += Buffer.byteLength(JSON.stringify([shared < 0 ? '' : path.slice(shared), value]));
    if (!next && bytes > pageBytes && count > offset + 1) next = count - 1;
    if (!next) place(shown, path, value);
    else if (rest.size < maxListed) rest.add(partName(path));
    last = path;
  }
  if (offset >= count) throw new Refusal('invalid_param', `offset ${offset} is past the end, ${count}. Start at 0.`);
  return next ? { ...shown, more: { offset: next, of: count, parts: [...rest] } } : shown;
}

function select(whole: Tree, part: string): unknown {
  let value: unknown = whole;
  for (let rest = part; rest !== '';) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    // A key may hold slashes of its own.
    const fits = (key: string): boolean => `${rest}/`.toLowerCase().startsWith(`${key}/`.toLowerCase());
    const key = keys.find((each) => each === rest) ?? keys.filter(fits).sort((a, b) => b.length - a.length)[0];
    if (key === undefined) {
      const parts = keys.slice(0, maxListed).map(clipped);
      throw new Refusal('not_found', `There is no part '${rest}' here. Choose among parts.`, { parts });
    }
    value = (value as Tree)[key];
    rest = rest.slice(key.length + 1);
  }
  return value;
}

function* pieces(value: unknown, path: Key[]): Generator<Piece> {
  if (path.length > 0 && sizeOf(value, pieceBytes) <= pieceBytes) yield { path, value };
  else if (typeof value === 'string')
    for (const [line] of value.matchAll(/[^\n]{1,1000}\n?|\n/gu)) yield { path, value: line };
  else for (const [key, member] of Object.entries(value as Tree)) yield* pieces(member, [...path, keyIn(value, key)]);
}

const keyIn = (parent: unknown, key: string): Key => (Array.isArray(parent) ? Number(key) : key.slice(0, pieceBytes));

/** A list that a page enters in its middle is keyed by index. */
function place(root: Tree, path: Key[], value: unknown): void {
  let parent = root;
  for (const [depth, key] of path.entries()) {
    const known = Object.hasOwn(parent, key) ? parent[key] : undefined;
    const leaf = (): unknown => (typeof known === 'string' ? known + String(value) : value);
    const member = depth === path.length - 1 ? leaf() : (known ?? (path[depth + 1] === 0 ? [] : {}));
    Object.defineProperty(parent, key, { value: member, enumerable: true, writable: true, configurable: true });
    parent = member as Tree;
  }
}

/** About the size as JSON. It stops counting once past `limit`. */
function sizeOf(value: unknown, limit: number): number {
  if (typeof value === 'string' && value.length > limit) return value.length;
  if (typeof value !== 'object' || value === null) return Buffer.byteLength(JSON.stringify(value) ?? '');
  let size = 2;
  for (const key of Object.keys(value)) {
    size += (Array.isArray(value) ? 1 : Buffer.byteLength(key) + 4) + sizeOf((value as Tree)[key], limit - size);
    if (size > limit) break;
  }
  return size;
}

function partName([first, second]: Key[]): string {
  return clipped(typeof second === 'string' ? `${first}/${second}` : String(first));
}

function clipped(name: string): string {
  return name.slice(0, 120);
}
