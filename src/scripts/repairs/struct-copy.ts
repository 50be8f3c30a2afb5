import * as z from 'zod/mini';
import { insert, replace, textAt, withFacts, span } from './repairer.js';

/** `transform.position.x = 1` would change a copy, so the copy is stored back. */
export const structCopy = withFacts({ property: span, end: z.number() }, ({ property, end }, script) => {
  const text = textAt(script, property);
  if (text.includes('\n')) return undefined;
  return {
    description: 'Changed a copy of the struct and stored it back',
    edits: [replace(property, `{ var copy__ = ${text}; copy__`), insert(end, ` ${text} = copy__; }`)],
  };
});
