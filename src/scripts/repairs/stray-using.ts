import { spanOf } from '../tokens.js';
import { usingDirectives } from '../using-directives.js';
import { insert, replace, type TextRepairer } from './repairer.js';

/** A using directive inside a method, or below a class. */
export const strayUsing: TextRepairer = (script) =>
  usingDirectives(script.tokens)
    .filter(({ isInPlace }) => !isInPlace)
    .map(({ tokens }) => ({
      description: 'Moved a using to the top',
      edits: [
        replace(spanOf(tokens), ''),
        insert(spanOf(script.tokens).start, `${script.textOf(tokens).replace(/\s+/g, ' ')} `),
      ],
    }));
