import * as z from 'zod/mini';
import type { ScriptText } from '../script-text.js';

export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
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

/** Repairs by one clue of the compiler. `brokenFiles` is given while the project's own code does not compile. */
export type ClueRepairer<Facts = unknown> = (
  facts: Facts,
  script: ScriptText,
  brokenFiles?: string[],
) => Fix | undefined;

export const span = z.pipe(
  z.tuple([z.number(), z.number()]),
  z.transform(([start, end]): Span => ({ start, end })),
);

/** Facts of another shape come from another version of the Unity package, and are passed over. */
export function withFacts<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  repairer: ClueRepairer<z.infer<z.ZodMiniObject<Shape>>>,
): ClueRepairer {
  const schema = z.object(shape);
  return (facts, ...rest) => {
    const parsed = schema.safeParse(facts);
    return parsed.success ? repairer(parsed.data, ...rest) : undefined;
  };
}

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });
export const textAt = ({ source }: ScriptText, { start, end }: Span): string => source.slice(start, end);
