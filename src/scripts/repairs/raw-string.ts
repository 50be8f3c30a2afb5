import { replace, type TextRepairer } from './repairer.js';

/** A raw string of C# 11 becomes an ordinary one with the same value. */
export const rawString: TextRepairer = ({ tokens }) =>
  tokens.flatMap((token) => {
    const [, dollars, , inner] = (token.kind === 'rawString' && /^(\$*)("+)([^]*)\2$/.exec(token.text)) || [];
    const value = inner === undefined ? undefined : dedent(inner);
    if (value === undefined) return [];
    const literal = dollars ? interpolated(value, dollars.length) : `"${escape(value)}"`;
    return literal ? [{ description: 'Rewrote a raw string for C# 9', edits: [replace(token, literal)] }] : [];
  });

function dedent(inner: string): string | undefined {
  const lines = inner.split(/\r?\n/);
  if (lines.length === 1) return inner;
  const margin = lines.pop() ?? '';
  if (lines.shift()?.trim() || margin.trim()) return undefined;
  if (lines.some((line) => line.trim() && !line.startsWith(margin))) return undefined;
  return lines.map((line) => line.slice(margin.length)).join(inner.includes('\r\n') ? '\r\n' : '\n');
}

/** As many braces as dollars make a hole, and all others are text. */
function interpolated(value: string, dollars: number): string | undefined {
  const parts = value.split(new RegExp(`\\{{${dollars}}(?!\\{)([^{}\\n]*)\\}{${dollars}}`));
  const isText = (index: number): boolean => index % 2 === 0;
  if (parts.some((part, index) => isText(index) && part.includes('{'.repeat(dollars)))) return undefined;
  // In C# 9 a brace right after a hole would be read as part of its format, so closing ones become holes too.
  const text = (part: string, index: number): string =>
    escape(part).replace(/[{}]/g, (brace, at) => (index > 0 && at === 0 && brace === '}' ? "{'}'}" : brace + brace));
  return `$"${parts.map((part, index) => (isText(index) ? text(part, index) : `{${part}}`)).join('')}"`;
}

function escape(text: string): string {
  return text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}
