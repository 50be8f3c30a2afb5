import { changesAsText } from '../../changes/formats.js';
import type { Detail } from '../../history/detail.js';
import type { Page, Row } from '../../history/list.js';
import type { Pruned } from '../../history/prune.js';
import type { Stats } from '../../history/stats.js';
import { changesIn, counted, duration, rollbackText, size } from '../../history/wording.js';
import { describeError, layOut } from './output.js';

/** Oldest first, so that the newest task is nearest to the prompt. */
export function pageText({ tasks }: Page): string {
  return tasks.length === 0 ? 'No task was found.' : table(tasks.toReversed().map(cellsOf));
}

export function rowText(row: Row): string {
  return cellsOf(row).join('  ');
}

export function detailText(task: Detail): string {
  const elapsed = task.endedAt && `${duration(Date.parse(task.endedAt) - Date.parse(task.at))} from start to answer`;
  const timing = [task.ms !== undefined && `ran for ${duration(task.ms)}`, task.repaired && elapsed];
  const facts = [task.command, outcomeOf(task), `from ${task.origin}`, localTime(task.at), ...timing];
  const asText = (value: unknown): string | undefined =>
    value === undefined || typeof value === 'string' ? value : layOut(value, '');
  const sections: [string, string | undefined][] = [
    ['Failed', task.cause],
    [task.command !== 'run_script' ? 'Source' : `Source of ${task.summary}`, task.source],
    ['Request', asText(task.request)],
    ...(task.repairs ?? []).map(({ id, errors, diff }, index): [string, string] => [
      `Repair ${index + 1} (${id})`,
      [...errors, diff].join('\n'),
    ]),
    ['Logs', task.logs?.map(logText).join('\n')],
    ['Result', asText(task.result)],
    ['Error', task.error && describeError(task.error)],
    ['Changes', changesAsText(changesIn(task)).join('\n')],
    ['Note', task.changesNote],
    ...(task.files ?? []).map(({ path, diff, note }): [string, string | undefined] => [`File ${path}`, diff ?? note]),
  ];
  const head = `${task.id}${task.entry ? ` (entry ${task.entry})` : ''}\n${facts.filter(Boolean).join(', ')}`;
  // The indent keeps a task's own text from passing for a heading.
  const indented = (text: string): string => text.trimEnd().replaceAll('\n', '\n  ');
  return [head, ...sections.flatMap(([title, text]) => (text ? [indented(`${title}\n${text}`)] : []))].join('\n\n');
}

export function statsText(stats: Stats): string {
  if (!stats.from || !stats.to) return 'No task was found.';
  const tally = (title: string, counts: Record<string, number>): string[][] =>
    Object.entries(counts).map(([name, count], index) => [index === 0 ? title : '', String(count), name]);
  const span = `from ${localTime(stats.from)} to ${localTime(stats.to)}`;
  const timing = (ms?: number): string => (ms === undefined ? '' : duration(ms));
  return [
    `${counted(stats.tasks, 'task')} ${span}, ${stats.repaired} repaired`,
    table([
      ...tally('Status', stats.statuses),
      ...tally('Errors', stats.errors),
      ...tally('Origins', stats.origins),
      ...tally('Most changed', stats.mostChanged),
    ]),
    table([
      ['Command', 'Tasks', 'Failed', 'Median', 'p95'],
      ...stats.commands.map(({ command, tasks, failed, medianMs, p95Ms }) => [
        command,
        String(tasks),
        String(failed),
        timing(medianMs),
        timing(p95Ms),
      ]),
    ]),
  ].join('\n\n');
}

export function prunedText({ files, attachments, bytes, keptBytes, dryRun }: Pruned): string {
  const what = `${counted(files, 'file')} of records and ${counted(attachments, 'attachment')}, ${size(bytes)}`;
  const kept = "The Editor's newest file, and what was written in the last 10 minutes, always stay.";
  return `${dryRun ? 'Would remove' : 'Removed'} ${what}, leaving ${size(keptBytes)}. ${kept}`;
}

function logText({ type, message, count, stack }: NonNullable<Detail['logs']>[number]): string {
  return `${type}: ${message}${count ? ` (x${count})` : ''}${stack ? `\n${stack}` : ''}`;
}

function cellsOf(row: Row): string[] {
  const name = row.entry ? `${row.id} (${row.entry})` : row.id;
  return [localTime(row.at), name, outcomeOf(row), row.command, row.summary];
}

function outcomeOf({ status, errorCode, repaired, rolledBack, dryRun }: Row): string {
  return [errorCode ?? status, repaired && 'repaired', rollbackText(rolledBack), dryRun && 'dry run']
    .filter(Boolean)
    .join(', ');
}

function localTime(at: string): string {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}

function table(rows: string[][]): string {
  return aligned(rows).join('\n');
}

function aligned(rows: string[][]): string[] {
  const widths = rows.reduce<number[]>((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), []);
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd());
}
