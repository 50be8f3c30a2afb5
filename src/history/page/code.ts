import hljs from 'highlight.js/lib/core';
import csharp from 'highlight.js/lib/languages/csharp';
import json from 'highlight.js/lib/languages/json';
import { element, visible } from './dom.js';

const mostHighlightedChars = 30_000;
const lineKinds: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

hljs.registerLanguage('csharp', csharp);
hljs.registerLanguage('json', json);

type Language = 'csharp' | 'json' | undefined;

function highlighted(text: string, language: Language): HTMLElement {
  if (!language || text.length > mostHighlightedChars) return element('code', '', text);
  // highlight.js escapes the text that it is given.
  return element('code', { innerHTML: hljs.highlight(visible(text), { language, ignoreIllegals: true }).value });
}

export function codeBlock(text: string, language?: Language): HTMLElement {
  return element('pre', '', highlighted(text.trimEnd(), language));
}

/** With line numbers, which are no part of its text. */
export function sourceBlock(source: string): HTMLElement {
  const block = codeBlock(source, 'csharp');
  block.classList.add('unwrapped', 'numbered');
  block.dataset.lines = source
    .trimEnd()
    .split('\n')
    .map((_, index) => index + 1)
    .join('\n');
  return block;
}

export function valueBlock(value: unknown): HTMLElement {
  if (typeof value === 'string') return codeBlock(value);
  const line = JSON.stringify(value, undefined, 1).replace(/\n */g, ' ');
  return codeBlock(line.length <= 110 ? line : JSON.stringify(value, undefined, 2), 'json');
}

export function diffBlock(diff: string, isCSharp: boolean): HTMLElement {
  const language = isCSharp && diff.length <= mostHighlightedChars ? 'csharp' : undefined;
  const block = element('pre', 'diff');
  for (const line of diff.split('\n')) {
    const kind = lineKinds[line.charAt(0)] ?? '';
    const code = kind === 'hunk' ? line : highlighted(line.slice(1), language);
    block.append(element('div', kind, kind !== 'hunk' && element('span', 'sign', line.charAt(0)), code));
  }
  return block;
}
