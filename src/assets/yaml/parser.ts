import { AssetSyntaxError } from '../error.js';
import type { CollectionNode, Member, Node, ScalarNode } from './nodes.js';
import { unfold, unquoteDouble, unquoteSingle } from './scalars.js';

const maxDepth = 200;
const [tab, newline, carriageReturn, space] = [9, 10, 13, 32];

export const conflictMarker = /^(?:<{7,}|>{7,})(?: .*)?$/m;

/** Reads the subset of YAML that Unity writes, from one range of a text, and keeps where each value stands. */
export class Parser {
  /** The first character of the next line with content, and its column; -1 at the end. */
  private next = 0;
  private column = -1;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly start: number,
    private readonly end: number,
  ) {}

  /** The whole range, which starts at the start of a line. */
  document(): Node {
    this.findContent(this.start);
    const node = this.column < 0 ? this.empty(this.start) : this.block(this.next, this.column);
    if (this.column >= 0) this.fail(this.next, 'this line fits nowhere. Check its indentation.');
    return node;
  }

  /** The value that follows a key's colon, or a list's dash, in the given column. */
  value(from: number, column: number, isItem = false): Node {
    const start = this.skipBlanks(from);
    if (this.isLineEnd(start)) {
      this.advance(start);
      const isNested = this.column > column || (!isItem && this.column === column && this.isDash(this.next));
      return isNested ? this.block(this.next, this.column, column) : this.empty(start);
    }
    return isItem ? this.block(start, column + 1 + start - from, column) : this.inline(start, column);
  }

  private block(start: number, column: number, parentColumn?: number): Node {
    const isList = this.isDash(start);
    if (!isList && parentColumn !== undefined && this.colonOf(start) < 0) return this.inline(start, parentColumn);
    this.descend(start);
    const members: Member[] = [];
    let at = start;
    do {
      const colon = isList ? at : this.colonOf(at);
      if (colon < 0) this.fail(at, "expected 'key: value'.");
      const key = isList ? String(members.length) : this.keyOf(at, colon);
      members.push({ key, start: at, valueAt: colon + 1, node: this.value(colon + 1, column, isList) });
      at = this.next;
    } while (this.column === column && this.isDash(at) === isList);
    if (this.column > column) this.fail(at, 'this line is indented too far.');
    this.depth--;
    return { kind: isList ? 'list' : 'map', isFlow: false, members, start, end: members.at(-1)?.node.end ?? start };
  }

  private inline(start: number, column: number): Node {
    if (!'{["\''.includes(this.text[start] ?? '')) return this.plain(start, column);
    const node = this.flowValue(start);
    const rest = this.skipBlanks(node.end);
    if (!this.isLineEnd(rest) && this.text[rest] !== '#') this.fail(rest, 'text follows the end of a value.');
    this.advance(rest);
    return node;
  }

  private plain(start: number, column: number): ScalarNode {
    let end;
    for (let from = start; ; from = this.next) {
      end = this.lineEnd(from);
      this.findContent(end + 1, false);
      if (this.column <= column) break;
      if (this.colonOf(this.next) >= 0) this.fail(this.next, 'this line is indented too far.');
    }
    if (this.text[this.next] === '#') this.findContent(end + 1);
    end = this.trimEnd(start, end);
    return { kind: 'scalar', value: unfold(this.text.slice(start, end)), start, end };
  }

  private flowValue(start: number, isKey = false): Node {
    const { text } = this;
    const first = text[start];
    if (first === '{' || first === '[') return this.flowCollection(start);
    if (first === '"' || first === "'") return this.quoted(start);
    let end = start;
    for (; end < this.end; end++) {
      const character = text[end];
      if (character === ',' || character === '}' || character === ']' || (isKey && character === ':')) break;
      if (character === '{') this.fail(start, 'a bracket is not closed.');
    }
    end = this.trimEnd(start, end);
    return { kind: 'scalar', value: unfold(text.slice(start, end)), start, end };
  }

  private flowCollection(start: number): CollectionNode {
    this.descend(start);
    const { text } = this;
    const isMap = text[start] === '{';
    const closer = isMap ? '}' : ']';
    const members: Member[] = [];
    let at = this.skipSpace(start + 1);
    while (text[at] !== closer) {
      const key = isMap ? this.flowValue(at, true) : undefined;
      if (key && (key.kind !== 'scalar' || text[key.end] !== ':')) this.fail(at, "expected 'key: value' or '}'.");
      const valueAt = key ? key.end + 1 : at;
      const node = this.flowValue(this.skipSpace(valueAt));
      members.push({ key: key ? key.value : String(members.length), start: at, valueAt, node });
      at = this.skipSpace(node.end);
      if (at < this.end && text[at] === ',') at = this.skipSpace(at + 1);
      else if (text[at] !== closer) at = this.end;
      if (at >= this.end) this.fail(start, 'a bracket is not closed.');
    }
    this.depth--;
    return { kind: isMap ? 'map' : 'list', isFlow: true, members, start, end: at + 1 };
  }

  private quoted(start: number): ScalarNode {
    const { text } = this;
    const mark = text[start];
    for (let at = start + 1; at < this.end; at++) {
      if (mark === '"' ? text[at] === '\\' : text[at] === mark && text[at + 1] === mark) at++;
      else if (text[at] === mark) {
        const value = (mark === '"' ? unquoteDouble : unquoteSingle)(text.slice(start + 1, at));
        return { kind: 'scalar', value, start, end: at + 1 };
      }
    }
    return this.fail(start, 'a quote is not closed.');
  }

  /** The colon that ends a key on this line, or -1. */
  private colonOf(start: number): number {
    const { text } = this;
    const first = text[start];
    if (first === '{' || first === '[') return -1;
    if (first === '"' || first === "'") {
      const close = text.slice(start + 1, this.lineEnd(start)).indexOf(`${first}:`);
      return close >= 0 && this.quoted(start).end === start + close + 2 ? start + close + 2 : -1;
    }
    for (let at = start; at < this.end && text.charCodeAt(at) !== newline; at++)
      if (text[at] === ':' && this.isGap(at + 1)) return at;
    return -1;
  }

  private keyOf(start: number, colon: number): string {
    const first = this.text[start];
    return first === '"' || first === "'" ? this.quoted(start).value : this.text.slice(start, colon);
  }

  private advance(from: number): void {
    this.findContent(this.lineEnd(from) + 1);
  }

  private findContent(lineStart: number, skipsComments = true): void {
    for (; lineStart < this.end; lineStart = this.lineEnd(this.next) + 1) {
      this.next = this.skipBlanks(lineStart);
      this.column = this.next - lineStart;
      if (!this.isLineEnd(this.next) && !(skipsComments && this.text[this.next] === '#')) return;
    }
    this.column = -1;
  }

  private lineEnd(from: number): number {
    const found = this.text.indexOf('\n', from);
    return found < 0 || found > this.end ? this.end : found;
  }

  private skipBlanks(at: number): number {
    for (let code; at < this.end && ((code = this.text.charCodeAt(at)) === space || code === tab);) at++;
    return at;
  }

  private skipSpace(at: number): number {
    while (at < this.end && this.text.charCodeAt(at) <= space) at++;
    return at;
  }

  private trimEnd(start: number, end: number): number {
    while (end > start && this.text.charCodeAt(end - 1) <= space) end--;
    return end;
  }

  private isLineEnd(at: number): boolean {
    const code = this.text.charCodeAt(at);
    return at >= this.end || code === newline || code === carriageReturn;
  }

  private isGap(at: number): boolean {
    return at >= this.end || this.text.charCodeAt(at) <= space;
  }

  private isDash(at: number): boolean {
    return this.text[at] === '-' && this.isGap(at + 1);
  }

  private empty(at: number): ScalarNode {
    return { kind: 'scalar', value: '', start: at, end: at };
  }

  private descend(at: number): void {
    if (++this.depth > maxDepth) this.fail(at, `values nest more than ${maxDepth} deep.`);
  }

  private fail(at: number, reason: string): never {
    throw new AssetSyntaxError(reason, at, () => new Lines(this.text).at(at));
  }
}

/** Turns offsets into line numbers. Asked in rising order, it reads the text once. */
export class Lines {
  private offset = 0;
  private line = 1;

  constructor(private readonly text: string) {}

  at(offset: number): number {
    if (offset < this.offset) [this.offset, this.line] = [0, 1];
    for (let end; (end = this.text.indexOf('\n', this.offset)) >= 0 && end < offset; this.offset = end + 1) this.line++;
    return this.line;
  }
}
