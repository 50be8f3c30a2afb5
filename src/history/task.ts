import type { Change } from '../changes/change.js';
import type { Envelope, TaskRequest } from '../queue/envelope.js';
import type { JournalRecord, RecordedFile } from '../queue/journal-records.js';
import type { Attempt, Journal, Scope } from '../queue/journal.js';
import { Refusal } from '../queue/refusal.js';
import { sourceOf } from '../scripts/retry.js';
import { verdictOf, type Verdict } from './verdict.js';

type Content = { request?: TaskRequest; envelope?: Envelope; verdict?: Verdict };

/** A task with its repair attempts. Its id and time are those of the first, and all else is of the last. */
export class Task {
  readonly first: JournalRecord;
  readonly last: Attempt;
  private read?: Content;
  private recordedFiles?: RecordedFile[];
  private allChanges?: Change[];

  constructor(
    readonly journal: Journal,
    readonly attempts: [Attempt, ...Attempt[]],
  ) {
    this.first = attempts[0].first;
    this.last = attempts.at(-1) ?? attempts[0];
  }

  get command(): string {
    return this.first.command ?? '';
  }

  get request(): TaskRequest | undefined {
    return this.content.request;
  }

  get envelope(): Envelope | undefined {
    return this.content.envelope;
  }

  get source(): string | undefined {
    return sourceOf(this.request);
  }

  get isRetry(): boolean {
    return this.last.first.retryOf !== undefined;
  }

  get verdict(): Verdict | undefined {
    return this.content.verdict;
  }

  /** A call that succeeded has failed too if its verdict is bad. */
  get status(): 'ok' | 'failed' | 'unfinished' {
    return !this.envelope ? 'unfinished' : this.errorCode === undefined ? 'ok' : 'failed';
  }

  get errorCode(): string | undefined {
    return this.envelope?.ok === false ? this.envelope.error.code : this.verdict?.code;
  }

  /** Why it failed. */
  get cause(): string | undefined {
    const { envelope, verdict } = this;
    if (envelope?.ok === false) return envelope.error.diagnostics?.[0]?.message ?? envelope.error.message;
    return verdict?.code && (verdict.cause ?? verdict.brief);
  }

  get rolledBack(): 'all' | 'partial' | undefined {
    const extent = this.envelope?.ok === false ? this.envelope.error.rolledBack : undefined;
    return extent === 'all' || extent === 'partial' ? extent : undefined;
  }

  /** Our clients always say who they are. */
  get origin(): string {
    return this.request?.origin ?? (this.last.isOffline ? 'offline' : 'file');
  }

  get files(): RecordedFile[] {
    return (this.recordedFiles ??= this.journal.filesOf(this.last) ?? []);
  }

  /** Also those that the answer left out. A dry run has changed nothing. */
  get changes(): Change[] {
    if (this.request?.dryRun) return [];
    return (this.allChanges ??= this.withFiles(this.journal.wholeChangesOf(this.last) ?? this.envelope?.changes ?? []));
  }

  /** How many changes are known only by their number, as in a record of version 1. */
  get unlistedChanges(): number {
    const { changes = [], changesOmitted } = this.envelope ?? {};
    return changesOmitted ? Math.max(0, changes.length + changesOmitted - this.changes.length) : 0;
  }

  private withFiles(changes: Change[]): Change[] {
    const named = new Set(changes.map(({ path }) => path));
    const moved = changes.flatMap(({ path, from }) => (from === undefined ? [] : [`${path}/`, `${from}/`]));
    const isListed = (path: string): boolean => named.has(path) || moved.some((root) => `${path}/`.startsWith(root));
    const unlisted = this.files.filter(({ path }) => !isListed(path) && !path.endsWith('.meta'));
    return changes.concat(
      unlisted.map(({ path, before, after }) => ({ kind: !before ? 'created' : after ? 'modified' : 'deleted', path })),
    );
  }

  private get content(): Content {
    if (this.read) return this.read;
    const envelope = this.journal.envelopeOf(this.last);
    return (this.read = { request: this.journal.requestOf(this.last), envelope, verdict: verdictOf(envelope) });
  }
}

/** Newest first. */
export function* tasksOf(journal: Journal, scope?: Scope): Generator<Task> {
  const retries = new Map<string, [Attempt, ...Attempt[]]>();
  for (const attempt of journal.attempts(scope)) {
    const { id, retryOf } = attempt.first;
    const attempts: [Attempt, ...Attempt[]] = [attempt, ...(retries.get(retryOf ?? id) ?? [])];
    if (retryOf !== undefined) retries.set(retryOf, attempts);
    else {
      retries.delete(id);
      yield new Task(journal, attempts);
    }
  }
  // Their first attempts were pruned or damaged.
  for (const attempts of retries.values()) yield new Task(journal, attempts);
}

/** The latest task that has this id, or the one that has this entry, in any of its attempts. */
export function findTask(journal: Journal, name: string): Task {
  const search = (scope: string, isIt: (record: JournalRecord) => boolean): Task | undefined => {
    for (const task of tasksOf(journal, { name: scope }))
      if (task.attempts.some(({ first }) => isIt(first))) return task;
    return undefined;
  };
  const task = search(name, ({ id, entry }) => id === name || entry === name);
  const { newerMessage, messages } = journal.problems;
  if (newerMessage) throw new Refusal('unsupported', newerMessage);
  // People also give the name of the file that they dropped.
  if (!task && /\.(cs|json)$/i.test(name)) return findTask(journal, name.slice(0, name.lastIndexOf('.')));
  if (!task) {
    const message = `No task '${name}' is in this project's history. List the history to see the ids.`;
    throw new Refusal('not_found', [message, ...messages].join(' '));
  }
  const firstId = task.first.retryOf ?? task.first.id;
  return firstId === name ? task : (search(firstId, ({ entry }) => entry === task.first.entry) ?? task);
}
