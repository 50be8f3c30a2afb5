/** An interpolated string is several `string` tokens, with the tokens of its holes between them. */
export type TokenKind = 'word' | 'string' | 'rawString' | 'smartString' | 'character' | 'mark' | 'unclosed';

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  end: number;
}

const skipped = /\s+|\/\/.*|\/\*[^]*?\*\/|#(?<=^[^\S\r\n]*#)\s*(?:if|el|end|define|undef|region|pragma|null|line).*/my;
const interpolated = /\$@?"(?!"")|@\$"|\$@"/y;
const smartDouble = '“”„‟«»＂″';

const patterns: [TokenKind, RegExp][] = [
  ['rawString', /\$*("{3,})(?!")[^]*?\1(?!")/y],
  ['unclosed', /\/\*[^]*|\$*"{3,}[^]*/y],
  ['string', /@"(?:[^"]|"")*"|"(?:[^"\\\r\n]|\\.)*"/y],
  ['smartString', new RegExp(`[${smartDouble}](?:[^${smartDouble}\\\\\\r\\n]|\\\\.)*[${smartDouble}]`, 'y')],
  ['smartString', /["“](?:[^"“”\\\r\n]|\\.)*["”]|[‘’](?:[^‘’\\\r\n]|\\.)*[‘’]/y],
  ['smartString', /(&quot;|&#34;|&#39;|&#x27;|&apos;)(?:(?!\1)[^\\\r\n]|\\.)*\1/y],
  ['smartString', /\\"(?:[^"\\\r\n]|\\[^"\\])*\\"/y],
  ['character', /'(?:[^'\\\r\n]|\\.)*'/y],
  ['unclosed', /@"[^]*|".*/y],
  ['word', /@?[\p{L}\p{N}\p{M}_]+/uy],
  ['mark', /`{3,}|^~{3,}|&(?:lt|gt|amp|nbsp|#60|#62|#38|#160);|[=!]==?|=>|[<>]=|\.{2,3}|\?\?|[^]/muy],
];

/**
 * Splits C# as far as repairs need it, leaving out comments and directives. Unlike the compiler it knows pasted quotes
 * and raw strings, and so can tell code from text where the compiler cannot.
 */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const holes: { isVerbatim: boolean; depth: number; questions: number }[] = [];
  let at = 0;
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0];
  };
  const take = (kind: TokenKind, text: string): void => {
    tokens.push({ kind, text, start: at, end: (at += text.length) });
  };
  const takeText = (lead: string, isVerbatim: boolean): void => {
    const body = isVerbatim ? /(?:[^"{]|""|\{\{)*(["{])?/y : /(?:[^"{\\\r\n]|\\.|\{\{)*(["{])?/y;
    body.lastIndex = at + lead.length;
    const [text = '', ending] = body.exec(source) ?? [];
    take(ending ? 'string' : 'unclosed', lead + text);
    if (ending === '{') holes.push({ isVerbatim, depth: 0, questions: 0 });
  };

  while (at < source.length) {
    const hole = holes.at(-1);
    const blank = match(skipped);
    const opening = blank ? undefined : match(interpolated);
    const closing = hole?.depth === 0 ? match(hole.questions > 0 ? /\}/y : /(?::[^}"\r\n]*)?\}/y) : undefined;
    if (blank) at += blank.length;
    else if (opening) takeText(opening, opening.includes('@'));
    else if (closing) takeText(closing, holes.pop()?.isVerbatim ?? false);
    else {
      const [kind, pattern] = patterns.find(([, each]) => match(each)) ?? ['mark', /[^]/y];
      const text = match(pattern) ?? '';
      take(kind, text);
      if (hole) hole.depth += nesting(text);
      if (hole?.depth === 0 && text === '?' && !match(/[.[]/y)) hole.questions++;
      if (hole?.depth === 0 && text === ':') hole.questions--;
    }
  }
  return tokens;
}

/** A run of tokens has a first one. */
export type Run = [Token, ...Token[]];

export function spanOf(tokens: Token[]): { start: number; end: number } {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

export function nesting(text: string): number {
  return text.length !== 1 ? 0 : '([{'.includes(text) ? 1 : ')]}'.includes(text) ? -1 : 0;
}

/** The index of the bracket that closes the one at `open`, or -1. */
export function closerOf(tokens: Token[], open: number): number {
  for (let index = open, depth = 0; index < tokens.length; index++)
    if ((depth += nesting(tokens[index]?.text ?? '')) === 0) return index;
  return -1;
}

/** The runs of tokens between the commas of a list. */
export function splitAtCommas(tokens: Token[], nestingOf = nesting): Run[] {
  const items: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += nestingOf(token.text);
    if (depth === 0 && token.text === ',') items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter((item): item is Run => item.length > 0);
}
