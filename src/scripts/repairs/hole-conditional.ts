import { nesting } from '../tokens.js';
import { insert, type Fix, type TextRepairer } from './repairer.js';

/** In an interpolated string, the colon of a bare `a ? b : c` would start a format. */
export const holeConditional: TextRepairer = ({ tokens }) => {
  const fixes: Fix[] = [];
  const holes: { start: number; depth: number; hasColon: boolean; comma?: number }[] = [];
  for (const { kind, text, start, end } of tokens) {
    const hole = holes.at(-1);
    if (hole && kind === 'string' && /^[:}]/.test(text)) {
      holes.pop();
      const edits = [insert(hole.start, '('), insert(hole.comma ?? start, ')')];
      if (hole.hasColon) fixes.push({ description: 'Put a conditional in parentheses', edits });
    } else if (hole) {
      hole.depth += nesting(text);
      hole.hasColon ||= hole.depth === 0 && text === ':';
      // It starts the width of the field.
      if (hole.hasColon && hole.depth === 0 && text === ',') hole.comma = start;
    }
    if (kind === 'string' && text.endsWith('{')) holes.push({ start: end, depth: 0, hasColon: false });
  }
  return fixes;
};
