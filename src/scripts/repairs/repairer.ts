import type { ScriptText } from '../script-text.js';

export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
  /** Orders the texts at one place. Above 0, a text opens something, and those of higher slots belong inside it. */
  slot?: number;
}

/** A repair gives a fix only where the source can have one meaning. */
export interface Fix {
  description: string;
  edits: Edit[];
  /** Where the changed line would say less than this. */
  diff?: string;
}

/** Repairs text that the compiler cannot read. A fix counts only if it changes a line that has an error. */
export type TextRepairer = (script: ScriptText) => Fix[];

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });
