import type { ScriptText } from './script-text.js';
import { nesting } from './tokens.js';

/** Whether the rest of a script may be missing. What there is of it could then do half of the job. */
export function looksCutOff({ tokens }: ScriptText): boolean {
  const last = tokens.at(-1);
  if (!last || last.kind === 'unclosed') return true;
  const count = (text: string): number => tokens.filter((token) => token.text === text).length;
  if (count('{') > count('}') || tokens.some(({ text }) => text === '...' || text === '…')) return true;
  if (last.text === ';' || last.text === '}') return false;
  const openBrackets = tokens.reduce((depth, { text }) => depth + nesting(text), 0);
  return openBrackets > 0 || (last.kind === 'mark' && !')]+-!'.includes(last.text));
}
