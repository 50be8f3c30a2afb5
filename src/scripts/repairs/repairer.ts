import type { Diagnostic } from '../../queue/envelope.js';

export interface Edit {
  start: number;
  length: number;
  text: string;
}

export interface Fix {
  description: string;
  edits: Edit[];
}

/** One kind of repair. It gives a fix only where the source can have one meaning. */
export type Repairer = (diagnostic: Diagnostic, source: string) => Fix | undefined;
