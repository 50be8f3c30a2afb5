import * as z from 'zod/mini';
import { insert, replace, textAt, withFacts, span } from './repairer.js';

/** A keyword that the declaration or the call requires, or rules out. */
export const keyword = withFacts({ at: span, keyword: z.string() }, ({ at, keyword: word }, script) => {
  const old = textAt(script, at);
  if (!old) return { description: `Added '${word}'`, edits: [insert(at.start, `${word} `)] };
  if (word) return { description: `Replaced '${old}' with '${word}'`, edits: [replace(at, word)] };
  const end = script.source[at.end] === ' ' ? at.end + 1 : at.end;
  return { description: `Removed '${old}'`, edits: [replace({ ...at, end }, '')] };
});
