import * as z from 'zod/mini';
import { replace, textAt, withFacts, span } from './repairer.js';

export const floatLiteral = withFacts({ literals: z.array(span) }, ({ literals }, script) => ({
  description: 'Made literals floats',
  edits: literals.map((literal) => replace(literal, `${textAt(script, literal)}f`)),
}));
