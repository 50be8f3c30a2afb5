import * as z from 'zod/mini';
import { insert, replace, textAt, withFacts, span } from './repairer.js';

/** `{ a.b: 1 }` of C# 10 is `{ a: { b: 1 } }`. */
export const propertyPattern = withFacts({ path: span, end: z.number() }, ({ path, end }, script) => {
  const names = textAt(script, path).split('.');
  return {
    description: 'Nested a property pattern for C# 9',
    edits: [replace(path, names.join(': { ')), insert(end, ' }'.repeat(names.length - 1))],
  };
});
