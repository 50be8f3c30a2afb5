import * as z from 'zod/mini';
import { insert, replace, withFacts, span } from './repairer.js';

export const fileScopedNamespace = withFacts({ semicolon: span, end: z.number() }, ({ semicolon, end }) => ({
  description: 'Gave the namespace braces for C# 9',
  edits: [replace(semicolon, ' {'), insert(end, ' }')],
}));
