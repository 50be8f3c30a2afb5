import type { Token } from './tokens.js';

export interface UsingDirective {
  /** From `using` to the semicolon. */
  tokens: Token[];
  /** Nothing but other directives stands between it and the start of its file or namespace. */
  isInPlace: boolean;
}

const mostTokens = 100;
const form = /^using (?:(?:static )?[^\s(]+(?: \. \S+)*|\S+ = .+) ;$/;

export function usingDirectives(tokens: Token[]): UsingDirective[] {
  const found: UsingDirective[] = [];
  for (let at = 0, isInPlace = true; at < tokens.length; at++) {
    const text = tokens[at]?.text;
    const ahead = text === 'using' || text === 'namespace' ? tokens.slice(at, at + mostTokens) : [];
    const whole = ahead.slice(0, ahead.findIndex((token) => token.text === ';' || token.text === '{') + 1);
    const isDirective = form.test(whole.map((token) => token.text).join(' '));
    if (isDirective) found.push({ tokens: whole, isInPlace });
    if (isDirective || (text === 'namespace' && whole.length > 0)) at += whole.length - 1;
    if (!isDirective && text !== 'global') isInPlace = text === 'namespace';
  }
  return found;
}
