import type { RunningTask } from '../../queue/editor-record.js';
import type { Envelope, TaskError } from '../../queue/envelope.js';
import type { Subcommand } from './subcommand.js';

const lineWidth = 160;

/** The result goes to standard output, and all else to standard error. */
export function printForPeople(envelope: Envelope, command?: Subcommand): void {
  for (const { description } of envelope.repairs ?? []) remark(`repaired: ${description}`);
  for (const { type, message, count } of envelope.logs ?? [])
    remark(`${type}: ${message}${count ? ` (x${count})` : ''}`);
  if (!envelope.ok) return remark(describeError(envelope.error));

  const { cut, ...result } = envelope.result;
  const isValue = 'value' in result && Object.keys(result).length === 1;
  const shown = isValue ? result.value : result;
  console.log(asText(command?.show?.(result) ?? (typeof shown === 'string' ? shown : layOut(shown, ''))));
  if (cut) remark(`cut: ${layOut(cut, '')}`);
}

/** Prints each new step of a slow task. */
export function progressPrinter(): (task: RunningTask) => void {
  let last: string | undefined;
  return ({ command, progress }) => {
    const percent = progress?.fraction === undefined ? '' : ` ${Math.round(progress.fraction * 100)}%`;
    const line = progress && `${command}: ${progress.message ?? ''}${percent}`;
    if (line && line !== last) remark((last = line));
  };
}

export function remark(text: string): void {
  console.error(asText(text));
}

function describeError({ code, message, stack, diagnostics, ...details }: TaskError): string {
  delete details.ran;
  const errors = diagnostics?.map((each) => `${each.file}(${each.line},${each.column}): ${each.code}: ${each.message}`);
  return [
    ...(errors ? [`${code}:`, ...errors] : [`${code}: ${message}`]),
    ...(stack?.split('\n').map((frame) => `  ${frame}`) ?? []),
    ...Object.entries(details).map(([name, detail]) => `${name}: ${layOut(detail, '')}`),
  ].join('\n');
}

/** JSON with each value on one line where it fits. */
function layOut(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || indent.length + line.length <= lineWidth) return line;
  const inner = `${indent}  `;
  const isArray = Array.isArray(value);
  const members = Object.entries(value).map(
    ([name, member]) => `${inner}${isArray ? '' : `${JSON.stringify(name)}: `}${layOut(member, inner)}`,
  );
  return `${isArray ? '[' : '{'}\n${members.join(',\n')}\n${indent}${isArray ? ']' : '}'}`;
}

/** A project's text must not drive the terminal. */
function asText(text: string): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, escape);
}
