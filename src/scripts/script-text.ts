import { spanOf, tokenize, type Token } from './tokens.js';

export interface Line {
  text: string;
  start: number;
  end: number;
}

/** A script's source, by lines and by tokens. */
export class ScriptText {
  readonly lines: Line[];
  readonly tokens: Token[];

  constructor(readonly source: string) {
    let start = 0;
    this.lines = source.split(/(?<=\r\n|\r(?!\n)|[\n\u0085\u2028\u2029])/).map((whole) => {
      const text = whole.replace(/[\r\n\u0085\u2028\u2029]+$/, '');
      const line = { text, start, end: start + text.length };
      start += whole.length;
      return line;
    });
    this.tokens = tokenize(source);
  }

  /** Counts from 0. */
  lineAt(offset: number): number {
    let [low, high] = [0, this.lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.lines[middle]?.start ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  lineOf({ start }: Token): string {
    return this.lines[this.lineAt(start)]?.text ?? '';
  }

  textOf(tokens: Token[]): string {
    const { start, end } = spanOf(tokens);
    return this.source.slice(start, end);
  }
}
