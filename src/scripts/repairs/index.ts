import { codeFence } from './code-fence.js';
import { gutter } from './gutter.js';
import { holeConditional } from './hole-conditional.js';
import { holeLines } from './hole-lines.js';
import { listPattern } from './list-pattern.js';
import { lookalikes } from './lookalikes.js';
import { markdownEscapes } from './markdown-escapes.js';
import { markupTags } from './markup-tags.js';
import { newModifiers } from './new-modifiers.js';
import { openUsing } from './open-using.js';
import { overEscaped } from './over-escaped.js';
import { primaryConstructor } from './primary-constructor.js';
import { prose } from './prose.js';
import { rawString } from './raw-string.js';
import { smartQuotes } from './smart-quotes.js';
import { spareBrace } from './spare-brace.js';
import { strayUsing } from './stray-using.js';
import { stringQuoting } from './string-quoting.js';
import { typeAlias } from './type-alias.js';
import { utf8Literal } from './utf8-literal.js';
import type { TextRepairer } from './repairer.js';

/** From the outside in: each reads the text that those before it have cleared. */
export const textRepairers: TextRepairer[] = [
  overEscaped,
  markupTags,
  gutter,
  codeFence,
  gutter,
  prose,
  markdownEscapes,
  smartQuotes,
  lookalikes,
  rawString,
  utf8Literal,
  stringQuoting,
  holeConditional,
  holeLines,
  openUsing,
  typeAlias,
  strayUsing,
  listPattern,
  newModifiers,
  primaryConstructor,
  spareBrace,
];
