import path from 'node:path';
import fs from 'fs-extra';
import { diffLines } from '../common/diff.js';
import { decodeText } from '../common/text.js';
import { contentLength, readAttachment } from '../queue/attachments.js';
import type { Envelope, TaskError } from '../queue/envelope.js';
import { attempt } from '../common/files.js';
import { sourceOf } from '../scripts/retry.js';
import { rowOf, type Row } from './list.js';
import { isMark, keyOf } from './marks.js';
import type { Change, Task } from './task.js';
import { counted } from './wording.js';

const mostDiffedBytes = 16 * 1024 * 1024;
const mostChangedLines = 2000;

export interface FileDiff {
  path: string;
  diff?: string;
  /** Why there is no diff. */
  note?: string;
}

export interface RepairStep {
  /** The id of the attempt that ran the repaired source. */
  id: string;
  /** Why the attempt before it did not compile. */
  errors: string[];
  diff: string;
}

export interface Detail extends Row {
  endedAt?: string;
  /** The C# of the last attempt. */
  source?: string;
  /** The parameters but for the source and its name; or, of a file that held no valid request, what it held. */
  request?: unknown;
  repairs?: RepairStep[];
  logs?: Envelope['logs'];
  result?: Record<string, unknown>;
  error?: TaskError;
  changes?: Change[];
  /** Why `changes` may not be all. */
  changesNote?: string;
  files?: FileDiff[];
  /** Where the next page of changes and files starts. */
  next?: number;
}

/** Which of a task's changes and files to give. */
export interface Span {
  start: number;
  end: number;
}

/** How many bytes of files may still be compared: a large scene that was saved a thousand times would take minutes. */
export class DiffBudget {
  bytes = 256 * 1024 * 1024;
}

export function detailOf(task: Task, budget = new DiffBudget(), span: Span = { start: 0, end: Infinity }): Detail {
  const { envelope, source } = task;
  const error = envelope?.ok === false ? { ...envelope.error } : undefined;
  delete error?.repairFacts;
  return {
    ...rowOf(task),
    endedAt: task.last.finished?.at,
    source,
    request: requestOf(task),
    repairs: unlessEmpty(repairsOf(task)),
    logs: unlessEmpty(envelope?.logs),
    result: envelope?.ok ? envelope.result : undefined,
    error,
    changes: unlessEmpty(task.changes.slice(span.start, span.end)),
    changesNote: changesNote(task),
    files: unlessEmpty(fileDiffs(task, budget, span)),
    next: span.end < Math.max(task.changes.length, task.files.length) ? span.end : undefined,
  };
}

function unlessEmpty<T>(list: T[] | undefined): T[] | undefined {
  return list?.length ? list : undefined;
}

function requestOf({ request, source, journal, first }: Task): unknown {
  if (!request) return first.taskFile ? textOf(journal.folder, first.taskFile).text : journal.writtenRequest(first);
  const isShownElsewhere = (name: string, value: unknown): boolean =>
    source !== undefined && (value === source || name === 'file');
  const params = unlessEmpty(Object.entries(request.params ?? {}).filter((param) => !isShownElsewhere(...param)));
  return params && Object.fromEntries(params);
}

function repairsOf({ attempts, journal }: Task): RepairStep[] {
  return attempts.slice(1).map((retry, index) => {
    const previous = attempts[index] ?? retry;
    const failed = journal.envelopeOf(previous);
    const diagnostics = failed?.ok === false ? failed.error.diagnostics : undefined;
    const [before = '', after = ''] = [previous, retry].map((each) => sourceOf(journal.requestOf(each)));
    return {
      id: retry.first.id,
      errors: (diagnostics ?? []).map(({ line, code, message }) => `line ${line}: ${code}: ${message}`),
      diff: unifiedDiff(before, after) ?? 'Too many lines changed to show.',
    };
  });
}

function changesNote({ envelope, unlistedChanges }: Task): string | undefined {
  const untracked = Array.isArray(envelope?.untracked) ? `: ${envelope.untracked.join(', ')}` : '';
  if (envelope?.changesPartial) return `The task may have changed more than Unity let the bridge see${untracked}.`;
  return unlistedChanges > 0 ? `${counted(unlistedChanges, 'more change')} not listed.` : undefined;
}

/** A move is recorded as one file that goes and one that comes, with the same content or mark. */
function fileDiffs(task: Task, budget: DiffBudget, { start, end }: Span): FileDiff[] {
  const gone = new Map(task.files.flatMap((file) => (file.after ? [] : [[keyOf(file.before), file.path]])));
  const come = new Map(task.files.flatMap((file) => (file.before ? [] : [[keyOf(file.after), file.path]])));
  return task.files.slice(start, end).map((file) => {
    const [from, to] = [!file.before && gone.get(keyOf(file.after)), !file.after && come.get(keyOf(file.before))];
    if (from || to) return { path: file.path, note: from ? `Moved from ${from}.` : `Moved to ${to}.` };
    return fileDiff(task, file, budget);
  });
}

function fileDiff({ journal }: Task, file: Task['files'][number], budget: DiffBudget): FileDiff {
  if (budget.bytes <= 0) return { path: file.path, note: 'Not compared: too many large files came before it.' };
  const [before, after] = [textOf(journal.folder, file.before), textOf(journal.folder, file.after)];
  budget.bytes -= (before.text?.length ?? 0) + (after.text?.length ?? 0);
  const note = before.note ?? after.note;
  if (note) return { path: file.path, note };
  const diff = unifiedDiff(before.text ?? '', after.text ?? '');
  if (diff) return { path: file.path, diff };
  const copies = [file.before, file.after].filter(Boolean).join(' and ');
  return { path: file.path, note: diff === '' ? 'No line changed.' : `Too many lines changed to show: see ${copies}.` };
}

function textOf(folder: string, attachment: string | null | undefined): { text?: string; note?: string } {
  if (!attachment) return {};
  if (isMark(attachment)) return { note: 'It was moved, and has no copy.' };
  const file = path.join(folder, attachment);
  const stat = attempt(() => fs.lstatSync(file));
  if (!stat?.isFile()) return { note: `Its copy, ${attachment}, is missing.` };
  if ((attempt(() => contentLength(file, stat.size)) ?? 0) > mostDiffedBytes)
    return { note: `Too large to compare: see ${attachment}.` };
  const bytes = attempt(() => readAttachment(folder, attachment, mostDiffedBytes));
  if (!bytes) return { note: `Its copy, ${attachment}, cannot be read.` };
  const text = decodeText(bytes);
  return text.includes('\0') ? { note: 'A binary file.' } : { text };
}

/** Undefined when too much has changed. */
function unifiedDiff(before: string, after: string): string | undefined {
  const options = { context: 3, maxEditLength: mostChangedLines, stripTrailingCr: true };
  return diffLines(before, after, options)
    ?.filter((line) => !line.startsWith('\\'))
    .join('\n');
}
