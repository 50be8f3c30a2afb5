import { replace, type TextRepairer } from './repairer.js';

const typeKeywords = /^(?:class|struct|record|interface|enum|static|sealed|abstract)$/;
const access = /^(?:public|internal|protected|private)$/;

/** `required` and `file` only restrict what other code may do, so a script means the same without them. */
export const newModifiers: TextRepairer = ({ tokens }) =>
  tokens.flatMap((token, index) => {
    const [before = '', after = '', third = ''] = [-1, 1, 2].map((step) => tokens[index + step]?.text);
    const isRequired =
      token.text === 'required' && (access.test(after) || (access.test(before) && !/^[=;{(]/.test(third)));
    const isFile = token.text === 'file' && typeKeywords.test(after) && /^[;{}\]]?$/.test(before);
    if (!isRequired && !isFile) return [];
    return [
      {
        description: `Removed '${token.text}', which C# 9 lacks`,
        edits: [replace({ ...token, end: tokens[index + 1]?.start ?? token.end }, '')],
      },
    ];
  });
