const escapes: Record<string, string> = {
  ...{ 0: '\0', a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r', e: '\x1b' },
  ...{ N: '\x85', _: '\xa0', L: '\u2028', P: '\u2029' },
};

/** One line break reads as a space, and each further one as a newline. */
function fold(breaks: string): string {
  return '\n'.repeat(breaks.split('\n').length - 2) || ' ';
}

export function unfold(raw: string): string {
  return raw.includes('\n') ? raw.replace(/[ \t\r\n]+/g, (gap) => (gap.includes('\n') ? fold(gap) : gap)) : raw;
}

export function unquoteSingle(raw: string): string {
  return unfold(raw).replaceAll("''", "'");
}

export function unquoteDouble(raw: string): string {
  const special = /\\(?:x\p{AHex}{2}|u\p{AHex}{4}|U00(?:0\p{AHex}|10)\p{AHex}{4}|\r?\n[ \t]*|.)|[ \t\r\n]+/gu;
  return raw.replace(special, (match) => {
    if (match[0] !== '\\') return match.includes('\n') ? fold(match) : match;
    if (match.includes('\n')) return '';
    const rest = match.slice(1);
    return rest.length > 2 ? String.fromCodePoint(parseInt(rest.slice(1), 16)) : (escapes[rest] ?? rest);
  });
}

/** Text as a scalar on one line, which no content can break out of. Unity decodes non-ASCII only in double quotes. */
export function quote(text: string, isInFlow = false): string {
  if (/[^ -~]/.test(text)) return `"${text.replace(/["\\]|[^ -~]/gu, escape)}"`;
  const needsQuotes = /^[ ,[\]{}#&*!|>'"%@`]|^[-?:]( |$)|^---|: | #|[ :]$/.test(text);
  return needsQuotes || (isInFlow && /[,[\]{}:?]/.test(text)) ? `'${text.replaceAll("'", "''")}'` : text;
}

function escape(character: string): string {
  const short = { '"': '"', '\\': '\\', '\n': 'n', '\r': 'r', '\t': 't' }[character];
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `\\${short ?? (hex.length > 4 ? `U${hex.padStart(8, '0')}` : `u${hex.padStart(4, '0')}`)}`;
}

/** The shortest text that reads as the same 32-bit float. */
export function asFloat(value: number): number {
  const float = Math.fround(Math.abs(value) < 1e-9 ? 0 : value);
  return (
    [6, 7, 8, 9].map((digits) => Number(float.toPrecision(digits))).find((each) => Math.fround(each) === float) ?? float
  );
}
