import { replace, type TextRepairer } from './repairer.js';

const label = /^(?:c#|cs|csharp|c-sharp|unity)(?=\s)/i;

/** Keeps what is inside a Markdown fence. A fence that never closes was cut off. */
export const codeFence: TextRepairer = ({ source, tokens }) => {
  const isInline = tokens.length > 2 && tokens[0]?.text === '`' && tokens.at(-1)?.text === '`';
  const fences = tokens.filter(({ text }) => (isInline ? text === '`' : /^(?:```|~~~)/.test(text)));
  const description = 'Removed the code fence and the text around it';
  if (fences.length === 1 && fences[0] === tokens.at(-1))
    return [{ description, edits: fences.map((fence) => replace(fence, '')) }];
  if (fences.length % 2 === 1) return [];

  const blocks = fences.flatMap((open, index) => {
    const close = fences[index + 1];
    if (index % 2 === 1 || !close) return [];
    const inner = source.slice(open.end, close.start);
    const tag = label.exec(inner)?.[0] ?? '';
    const isOtherLanguage = !tag && !isInline && /^\w+\r?\n/.test(inner);
    return isOtherLanguage ? [] : [{ start: open.end + tag.length, end: close.start }];
  });
  const [block, another] = blocks;
  if (!block || another) return [];
  const around = [
    { start: 0, end: block.start },
    { start: block.end, end: source.length },
  ];
  const gaps = [...fences, undefined].map((fence, index) => source.slice(fences[index - 1]?.end, fence?.start));
  const hasCode = gaps.some((text, index) => index % 2 === 0 && /[;{}][ \t]*(?:\/\/.*)?$/m.test(text));
  return hasCode ? [] : [{ description, edits: around.map((part) => replace(part, '')) }];
};
