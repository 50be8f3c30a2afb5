import { codeFence } from './code-fence.js';
import { collectionExpression } from './collection-expression.js';
import { conditionalAssignment } from './conditional-assignment.js';
import { fileScopedNamespace } from './file-scoped-namespace.js';
import { floatLiteral } from './float-literal.js';
import { gutter } from './gutter.js';
import { holeConditional } from './hole-conditional.js';
import { holeLines } from './hole-lines.js';
import { keyword } from './keyword.js';
import { listPattern } from './list-pattern.js';
import { lookalikes } from './lookalikes.js';
import { markdownEscapes } from './markdown-escapes.js';
import { markupTags } from './markup-tags.js';
import { newModifiers } from './new-modifiers.js';
import { openUsing } from './open-using.js';
import { overEscaped } from './over-escaped.js';
import { primaryConstructor } from './primary-constructor.js';
import { propertyPattern } from './property-pattern.js';
import { prose } from './prose.js';
import { punctuation } from './punctuation.js';
import { qualifiedName } from './qualified-name.js';
import { rawString } from './raw-string.js';
import { initMarker, recordStruct } from './records.js';
import { renamedApi } from './renamed-api.js';
import { runResult } from './run-result.js';
import { smartQuotes } from './smart-quotes.js';
import { spareBrace } from './spare-brace.js';
import { strayUsing } from './stray-using.js';
import { stringQuoting } from './string-quoting.js';
import { structCopy } from './struct-copy.js';
import { typeAlias } from './type-alias.js';
import { missingUsing, unknownUsing, usingOfType } from './usings.js';
import { utf8Literal } from './utf8-literal.js';
import { withStruct } from './with-struct.js';
import type { ClueRepairer, TextRepairer } from './repairer.js';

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

/** By the kind of clue that each reads. Text that several insert at one place stands in this order. */
export const clueRepairers = new Map<string, ClueRepairer>(
  Object.entries({
    import: missingUsing,
    unknownImport: unknownUsing,
    typeImport: usingOfType,
    initMarker,
    propertyPattern,
    punctuation,
    keyword,
    owner: qualifiedName,
    float: floatLiteral,
    obsolete: renamedApi,
    structCopy,
    collection: collectionExpression,
    run: runResult,
    recordStruct,
    withStruct,
    conditionalAssignment,
    fileScopedNamespace,
  }),
);
