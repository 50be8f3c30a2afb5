import { documentOf } from '../yaml/asset.js';
import { at, idIn, isFields, textAt, valueOf, type Member, type Node, type Value } from '../yaml/nodes.js';
import { Parser } from '../yaml/parser.js';
import { block } from '../yaml/splices.js';

/** Whole lines of one version of a file: an object, a field, or an item of a list. */
export interface Piece {
  text: string;
  node: () => Node;
  /** Equal for pieces that differ only in layout, such as where a long line is folded. */
  meaning: () => string;
  /** Undefined for what merges only as a whole. */
  split: () => Parts | undefined;
}

export interface Parts {
  /** The lines ahead of its members. */
  head: string;
  /** The items of a set are known by what they name, and those of a sequence only by their places. */
  kind: 'map' | 'set' | 'sequence';
  members: Map<string, Piece>;
}

/** Lists whose items are told apart by what they name, wherever they stand. */
const identities: [list: RegExp, identify: (item: Value, index: string) => string | undefined][] = [
  [/^m_(Component|Children|Roots|Removed(Components|GameObjects)|(AnyState|Entry)?Transitions|Tracks)$/, idIn],
  [/^m_(AnimatorParameters)$/, (item) => textAt(item, 'm_Name')],
  [/^m_(ChildStates)$/, (item) => idIn(at(item, 'm_State'))],
  [/^m_(ChildStateMachines)$/, (item) => idIn(at(item, 'm_StateMachine'))],
  [/^m_Added(Components|GameObjects)$/, (item) => idIn(at(item, 'addedObject'))],
  [/^m_Modifications$/, (item) => `${idIn(at(item, 'target'))}:${textAt(item, 'propertyPath')}`],
  [/^m_(TexEnvs|Floats|Ints|Colors)$/, (item) => (isFields(item) && !item.first ? Object.keys(item)[0] : undefined)],
  [/^(tags|m_(Valid|Invalid)Keywords)$/, (item) => textAt(item)],
  [/^m_Scenes$/, (item) => textAt(item, 'path')],
  [/^RefIds$/, (item) => textAt(item, 'rid')],
  [/^layers$/, (_, index) => index],
];

export function identifierOf(list: string): ((item: Value, index: string) => string | undefined) | undefined {
  return identities.find(([name]) => name.test(list))?.[1];
}

export function pieceOfDocument(text: string): Piece {
  let node: Node | undefined;
  return pieceOf(text, 0, text.length, () => (node ??= documentOf(text).parse()));
}

export function isSame(a: Piece | undefined, b: Piece | undefined): boolean {
  return a && b ? a.text === b.text || a.meaning() === b.meaning() : a === b;
}

function pieceOf(source: string, start: number, end: number, node: () => Node, key = ''): Piece {
  const text = source.slice(start, end);
  let meaning: string | undefined;
  return {
    text,
    node,
    meaning: () => (meaning ??= `${/^--- .*/.exec(text)?.[0]}${JSON.stringify(flatten(node()))}`),
    split: () => split(source, start, end, node(), key),
  };
}

function split(source: string, start: number, end: number, node: Node, key: string): Parts | undefined {
  if (node.kind === 'scalar' || (node.kind === 'map' && node.isFlow)) return undefined;
  const identify = node.kind === 'list' ? identifierOf(key) : undefined;
  const kind = node.kind === 'map' ? 'map' : identify ? 'set' : 'sequence';
  if (node.isFlow) {
    const head = `${source.slice(start, node.start).trimEnd()}\n`;
    if (node.members.length === 0) return { head, kind, members: new Map() };
    // Some versions of Unity write a list of overrides on one line.
    const text = `${head.trimEnd()}${block(valueOf(node), head.search(/\S/), false)}\n`;
    const list = new Parser(text, head.length, text.length).document();
    return list.kind === 'list' && !list.isFlow ? split(text, 0, text.length, list, key) : undefined;
  }
  const startOf = (member?: Member): number => (member ? source.lastIndexOf('\n', member.start - 1) + 1 : end);
  const members = new Map<string, Piece>();
  for (const [index, member] of node.members.entries()) {
    const name = identify ? identify(valueOf(member.node), member.key) : member.key;
    const piece = pieceOf(source, startOf(member), startOf(node.members[index + 1]), () => member.node, member.key);
    const earlier = members.get(name ?? '');
    if (name === undefined || (earlier && key !== 'm_Modifications')) return undefined;
    members.set(name, earlier ? joined(earlier, piece) : piece);
  }
  return { head: source.slice(start, startOf(node.members[0])), kind, members };
}

/** Unlike a plain value, it keeps repeated keys. */
function flatten(node: Node): unknown {
  return node.kind === 'scalar' ? node.value : node.members.map((member) => [member.key, flatten(member.node)]);
}

function joined(first: Piece, second: Piece): Piece {
  const meaning = (): string => first.meaning() + second.meaning();
  return { text: first.text + second.text, node: second.node, meaning, split: () => undefined };
}

/** The text of a map or list with these members. */
export function assembled({ head, kind }: Parts, body: string): string {
  return body === '' && kind !== 'map' ? head.replace(/\n$/, ' []\n') : head + body;
}
