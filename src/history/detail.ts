import type { Change } from '../changes/change.js';
import type { Envelope, TaskError } from '../queue/envelope.js';
import { sourceOf } from '../scripts/retry.js';
import { copyOf, unifiedDiff, type FileComparer, type FileDiff } from './files.js';
import { rowOf, type Row } from './list.js';
import type { Task } from './task.js';
import { counted } from './wording.js';

export interface RepairStep {
  /** The id of the attempt that ran the repaired source. */
  id: string;
  /** Why the attempt before it did not compile. */
  errors: string[];
  diff: string;
}

export interface Detail extends Row {
  endedAt?: string;
  /** Why a call that succeeded counts as failed. */
  cause?: string;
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

export function detailOf(task: Task, comparer: FileComparer, span: Span = { start: 0, end: Infinity }): Detail {
  const { envelope, source } = task;
  const error = envelope?.ok === false ? { ...envelope.error } : undefined;
  delete error?.repairFacts;
  return {
    ...rowOf(task),
    endedAt: task.last.finished?.at,
    cause: error ? undefined : task.cause,
    source,
    request: requestOf(task),
    repairs: unlessEmpty(repairsOf(task)),
    logs: unlessEmpty(envelope?.logs),
    result: envelope?.ok ? envelope.result : undefined,
    error,
    changes: unlessEmpty(task.changes.slice(span.start, span.end)),
    changesNote: changesNote(task),
    files: unlessEmpty(comparer.ofTask(task.files, task.files.slice(span.start, span.end))),
    next: span.end < Math.max(task.changes.length, task.files.length) ? span.end : undefined,
  };
}

function unlessEmpty<T>(list: T[] | undefined): T[] | undefined {
  return list?.length ? list : undefined;
}

function requestOf({ request, source, journal, first }: Task): unknown {
  if (!request) return first.taskFile ? copyOf(journal.folder, first.taskFile).text : journal.writtenRequest(first);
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
