import * as z from 'zod/mini';
import { replace, textAt, withFacts, span } from './repairer.js';

/** The one mark that the parser needs at a place, or cannot have there. */
export const punctuation = withFacts({ at: span, text: z.string() }, ({ at, text }, script) => {
  const old = textAt(script, at);
  const description = !old ? `Added '${text.trim()}'` : text ? `Replaced '${old}' with '${text}'` : `Removed '${old}'`;
  return { description, edits: [replace(at, text)] };
});
