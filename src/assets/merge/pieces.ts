import { at, idIn, isFields, membersOf, textAt, valueOf, type Member, type Node, type Value } from '../yaml/nodes.js';

/** Whole lines of one version of a file: an object, a field, or an item of a list. */
export interface Piece {
  text: string;
  /** Equal for pieces that differ only in layout, such as where a long line is folded. */
  meaning: () => string;
  /** The lines ahead of its members, and those by their identity. Undefined for what merges only as a whole. */
  split: () => Parts | undefined;
}

export interface Parts {
  head: string;
  isList: boolean;
  members: Map<string, Piece>;
}

/** Lists whose items are told apart by what they name, wherever they stand. */
const identities: [list: RegExp, identify: (item: Value, index: string) => string | undefined][] = [
  [/^m_(Component|Children|Roots|Removed(Components|GameObjects))$/, idIn],
  [/^m_(AnimatorParameters)$/, (item) => textAt(item, 'm_Name')],
  [/^m_(ChildStates)$/, (item) => idIn(at(item, 'm_State'))],
  [/^m_Added(Components|GameObjects)$/, (item) => idIn(at(item, 'addedObject'))],
  [/^m_Modifications$/, (item) => `${idIn(at(item, 'target'))}:${wholeProperty(textAt(item, 'propertyPath'))}`],
  [/^m_(TexEnvs|Floats|Ints|Colors)$/, (item) => (isFields(item) && !item.first ? Object.keys(item)[0] : undefined)],
  [/^(tags|m_(Valid|Invalid)Keywords)$/, (item) => textAt(item)],
  [/^m_Scenes$/, (item) => textAt(item, 'path')],
  [/^RefIds$/, (item) => textAt(item, 'rid')],
  [/^layers$/, (_, index) => index],
];

/** The parts of a vector, colour or array are overridden one by one, but must come from one side. */
function wholeProperty(path: string): string {
  return path.replace(/\.[xyzwrgba]$|\.Array\..*/, '');
}

export function pieceOf(source: string, start: number, end: number, read: () => Node, key = ''): Piece {
  const lineStart = (offset: number): number => source.lastIndexOf('\n', offset - 1) + 1;
  const split = (): Parts | undefined => {
    const node = read();
    const identify = identities.find(([list]) => list.test(key))?.[1];
    if (node.kind === 'scalar' || (node.kind === 'list' ? !identify : node.isFlow)) return undefined;
    const all = membersOf(node);
    if (node.isFlow)
      return all.length > 0
        ? undefined
        : { head: source.slice(start, end).replace(/ *\[\]\s*$/, '\n'), isList: true, members: new Map() };

    const members = new Map<string, Piece>();
    const startOf = (member?: Member): number => (member ? lineStart(member.start) : end);
    for (const [index, member] of all.entries()) {
      const name = node.kind === 'list' ? identify?.(valueOf(member.node), member.key) : member.key;
      const piece = pieceOf(source, startOf(member), startOf(all[index + 1]), () => member.node, member.key);
      const earlier = members.get(name ?? '');
      const isOverride = key === 'm_Modifications';
      if (name === undefined || (earlier && !isOverride)) return undefined;
      members.set(name, isOverride ? joined(earlier, piece) : piece);
    }
    return { head: source.slice(start, startOf(all[0])), isList: node.kind === 'list', members };
  };
  const meaning = (): string => `${/^--- .*/.exec(source.slice(start, end))?.[0]}${JSON.stringify(flatten(read()))}`;
  return { text: source.slice(start, end), meaning, split };
}

/** Unlike a plain value, it keeps repeated keys. */
function flatten(node: Node): unknown {
  return node.kind === 'scalar' ? node.value : node.members.map((member) => [member.key, flatten(member.node)]);
}

function joined(first: Piece | undefined, second: Piece): Piece {
  const meaning = (first?.meaning() ?? '') + second.meaning();
  return { text: (first?.text ?? '') + second.text, meaning: () => meaning, split: () => undefined };
}
