import { changesAsText } from '../../changes/formats.js';
import { counted, diagnosticLines } from '../../history/wording.js';
import type { RunningTask } from '../../queue/editor-record.js';
import { nameStaleScripts, type Envelope, type TaskError } from '../../queue/envelope.js';
import { newLogs } from '../../tools/logs.js';
import type { Subcommand } from './subcommand.js';

const lineWidth = 160;

/** The result goes to standard output, and all else to standard error. */
export function printForPeople(envelope: Envelope, command?: Subcommand): void {
  for (const { description, diff } of envelope.repairs ?? [])
    remark([`repaired: ${description}`, ...indented(diff?.split('\n'))].join('\n'));
  for (const { type, message, count } of newLogs(envelope)) remark(`${type}: ${message}${count ? ` (x${count})` : ''}`);
  for (const line of changesAsText(envelope.changes ?? [])) remark(line);
  if (envelope.changesOmitted)
    remark(`and ${counted(envelope.changesOmitted, 'more change')}: unity-bridge history show ${envelope.id}`);
  for (const note of envelope.notes ?? []) remark(`note: ${note}`);
  if (envelope.staleScripts) remark(`stale scripts: ${nameStaleScripts(envelope)}`);
  if (envelope.ok && envelope.untracked) remark(`not tracked: ${envelope.untracked.join('; ')}`);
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

export function describeError({ code, message, stack, diagnostics, projectErrors, ...details }: TaskError): string {
  delete details.ran;
  const errors = diagnostics && diagnosticLines(diagnostics);
  if (projectErrors)
    errors?.push("The project's own code does not compile:", ...indented(projectErrors.map((each) => each.message)));
  return [
    ...(errors ? [`${code}:`, ...errors] : [`${code}: ${message}`]),
    ...(stack?.split('\n').map((frame) => `  ${frame}`) ?? []),
    ...Object.entries(details).map(([name, detail]) => `${name}: ${layOut(detail, '')}`),
  ].join('\n');
}

function indented(lines: (string | undefined)[] = []): string[] {
  return lines.flatMap((line) => (line ? [`  ${line}`] : []));
}

/** JSON with each value on one line where it fits. */
export function layOut(value: unknown, indent: string): string {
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
export function asText(text: string): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, escape);
}
