import { isDeepStrictEqual } from 'node:util';
import { AssetError } from '../error.js';
import { isFields, valueOf, type CollectionNode, type Fields, type Member, type Span, type Value } from './nodes.js';
import { quote } from './scalars.js';

const flowKeys = /^(fileID( guid type)?|x y( z( w)?)?|r g b a|class ns asm)$/;

/** New text for a span of the old. */
export interface Splice extends Span {
  text: string;
}

/** Collects changes to a text, and leaves every other byte alone. */
export class Splices {
  private readonly splices: Splice[] = [];
  private readonly newline: string;

  constructor(readonly text: string) {
    this.newline = newlineOf(text);
  }

  replace({ start, end }: Span, text: string): void {
    this.splices.push({ start, end, text: text.replaceAll('\n', this.newline) });
  }

  /** Gives a member of `parent` a value, rewriting only the scalars that differ wherever the shape stays. */
  set(parent: CollectionNode, member: Member, value: Value): void {
    const { node } = member;
    if (node.kind === 'scalar' && typeof value === 'string') {
      const gap = node.start === member.valueAt && this.text[node.start - 1] !== '[' ? ' ' : '';
      if (node.value !== value) this.replace(node, gap + quote(value, parent.isFlow));
    } else if (node.kind === 'list' && Array.isArray(value) && !node.isFlow && value.length > 0) {
      for (const [index, item] of node.members.entries()) {
        if (index < value.length) this.set(node, item, value[index] ?? '');
        else this.replace({ start: node.members[index - 1]?.node.end ?? 0, end: item.node.end }, '');
      }
      this.append(member, value.slice(node.members.length));
    } else if (node.kind === 'map' && isFields(value) && hasSameKeys(node, value)) {
      for (const entry of node.members) this.set(node, entry, value[entry.key] ?? '');
    } else if (!isDeepStrictEqual(valueOf(node), value)) {
      if (node.kind === 'map' && new Set(node.members.map(({ key }) => key)).size < node.members.length)
        throw new AssetError(
          'invalid_asset',
          `'${member.key}' repeats a key, as old Unity versions did. Save it in Unity first.`,
        );
      const text = parent.isFlow ? ` ${flow(value)}` : block(value, this.columnOf(member), parent.kind === 'list');
      this.replace({ start: member.valueAt, end: node.end }, text);
    }
  }

  /** Adds items to a list that is a map's entry. */
  append(list: Member, items: Value[]): void {
    const { node } = list;
    if (items.length === 0) return;
    const first = node.kind === 'list' && !node.isFlow ? node.members[0] : undefined;
    const text = block(items, this.columnOf(first ?? list), false);
    this.replace({ start: first ? node.end : list.valueAt, end: node.end }, text);
  }

  /** Adds entries to a block map, on the lines after one of its own. */
  add(after: Member, fields: Fields): void {
    const end = after.node.end + this.text.slice(after.node.end).search(/\r?\n|$/);
    this.replace({ start: end, end }, block(fields, this.columnOf(after) - 2, false));
  }

  /** Removes items from a block list that is a map's entry. */
  remove(list: Member | undefined, isDoomed: (item: Member) => boolean): void {
    if (list?.node.kind !== 'list') return;
    const doomed = list.node.members.filter(isDoomed);
    if (doomed.length > 0 && doomed.length === list.node.members.length)
      return this.replace({ start: list.valueAt, end: list.node.end }, ' []');
    for (const item of doomed)
      this.replace({ start: item.start - this.columnOf(item) - this.newline.length, end: item.node.end }, '');
  }

  /** Adds a whole object ahead of the one that starts at `offset`, or at the end. */
  insertDocument(offset: number, head: string, body: Value): void {
    const gap = this.text[offset - 1] === '\n' ? '' : '\n';
    this.replace({ start: offset, end: offset }, `${gap}${head}${block(body, -2, false)}\n`);
  }

  /** The new text, in parts. */
  parts(): string[] {
    return this.applied(this.sorted(), { start: 0, end: this.text.length });
  }

  /** The changes, each made as wide as `widen` says, and joined where they then overlap. */
  widened(widen: (span: Span) => Span): Splice[] {
    const groups: (Span & { splices: Splice[] })[] = [];
    for (const splice of this.sorted()) {
      const [{ start, end }, last] = [widen(splice), groups.at(-1)];
      if (!last || start > last.end) groups.push({ start, end, splices: [splice] });
      else {
        last.end = Math.max(last.end, end);
        last.splices.push(splice);
      }
    }
    return groups.map(({ splices, ...span }) => ({ ...span, text: this.applied(splices, span).join('') }));
  }

  private sorted(): Splice[] {
    return this.splices.sort((a, b) => a.start - b.start || a.end - b.end);
  }

  private applied(splices: Splice[], within: Span): string[] {
    let done = within.start;
    const parts = splices.flatMap(({ start, end, text }) => {
      if (start < done) throw new Error('Two changes overlap.');
      const kept = this.text.slice(done, start);
      done = end;
      return [kept, text];
    });
    return [...parts, this.text.slice(done, within.end)];
  }

  private columnOf({ start }: Member): number {
    return start - this.text.lastIndexOf('\n', start) - 1;
  }
}

export function newlineOf(text: string): string {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

function hasSameKeys({ members }: CollectionNode, value: object): boolean {
  return members.length === Object.keys(value).length && members.every(({ key }) => Object.hasOwn(value, key));
}

function flow(value: Value): string {
  if (typeof value === 'string') return quote(value, true);
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  const entries = Object.entries(value).map(([key, member]) => `${quote(key, true)}: ${flow(member)}`);
  return `{${entries.join(', ')}}`;
}

/** What follows the colon or dash in `column`, laid out as Unity does. */
export function block(value: Value, column: number, isItem: boolean): string {
  if (typeof value === 'string') return ` ${quote(value)}`;
  const keys = Object.keys(value);
  if (keys.length === 0 || flowKeys.test(keys.join(' '))) return ` ${flow(value)}`;
  const inner = Array.isArray(value) && !isItem ? column : column + 2;
  const lines = Array.isArray(value)
    ? value.map((item) => `-${block(item, inner, true)}`)
    : Object.entries(value).map(([key, member]) => `${quote(key)}:${block(member, inner, false)}`);
  const lineBreak = `\n${' '.repeat(inner)}`;
  return (isItem ? ' ' : lineBreak) + lines.join(lineBreak);
}
