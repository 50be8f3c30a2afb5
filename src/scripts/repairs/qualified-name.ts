import * as z from 'zod/mini';
import { replace, withFacts, span } from './repairer.js';

/** A name whose use fits only one of the things that it could mean. */
export const qualifiedName = withFacts({ at: span, name: z.string(), owner: z.string() }, ({ at, name, owner }) => ({
  description: `Read '${name}' as '${owner}.${name}'`,
  edits: [replace(at, `${owner}.`)],
}));
