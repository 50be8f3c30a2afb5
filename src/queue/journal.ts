import { readAttachment } from './attachments.js';
import { asEnvelope, failure, requestSchema, type Envelope, type TaskRequest } from './envelope.js';
import { attempt } from '../common/files.js';
import {
  filesSchema,
  Problems,
  segmentsIn,
  type RecordedFile,
  type JournalRecord,
  type Search,
  type Segment,
} from './journal-records.js';
import type { Layout } from './layout.js';

/** A task's start is in the file of its end, or in one just before if a crash or a full disk came between. */
const filesPerTask = 3;

/** One task file's way through the Editor, or one offline edit. */
export interface Attempt {
  first: JournalRecord;
  /** Absent when the task has started and not ended. */
  finished?: JournalRecord;
  isOffline: boolean;
}

export interface Scope {
  /** Leaves out some of what does not name this id or entry. */
  name?: string;
  /** Leaves out some of what ended before this time. */
  since?: number;
}

/** The one reader of the history, as it is at the time of construction. */
export class Journal {
  readonly problems = new Problems();
  readonly segments: Segment[];
  private readonly pairedStarts = new Map<Segment, Set<number>>();

  constructor(readonly folder: string) {
    this.segments = segmentsIn(folder);
  }

  /** The file to which the Editor appends. */
  get live(): Segment | undefined {
    return this.segments[0]?.number === undefined ? undefined : this.segments[0];
  }

  /** Newest first, read no further than the caller goes. */
  *attempts({ name, since }: Scope = {}): Generator<Attempt> {
    const search = { needle: name === undefined ? undefined : JSON.stringify(name) };
    const isRecent = (segment: Segment): boolean => !since || segment.latestPossibleTime(this.problems, since) >= since;
    const offline = this.segments.filter(({ number }) => number === undefined);
    this.pairedStarts.clear();
    try {
      const unread = offline
        .map((segment) => ({ segment, last: segment.latestPossibleTime(this.problems, since) }))
        .filter(({ last }) => !since || last >= since)
        .sort((a, b) => a.last - b.last);
      let waiting: Attempt[] = [];
      const read = (segment: Segment): Attempt[] => [...this.attemptsIn(segment, search)].reverse();
      // The Editor's own order holds whatever its clock did. Other writers fall in by time.
      const othersAfter = function* (time: number): Generator<Attempt> {
        for (;;) {
          const [file, next] = [unread.at(-1), waiting.at(-1)];
          if (file && file.last >= Math.max(time, next ? endOf(next) : time)) {
            unread.pop();
            waiting = waiting.concat(read(file.segment)).sort((a, b) => endOf(a) - endOf(b));
          } else if (next && endOf(next) >= time) {
            waiting.pop();
            yield next;
          } else return;
        }
      };
      for (const segment of this.segments) {
        if (segment.number === undefined || !isRecent(segment)) continue;
        for (const attempt of this.attemptsIn(segment, search)) {
          if (unread.length + waiting.length > 0) yield* othersAfter(endOf(attempt));
          yield attempt;
        }
      }
      yield* othersAfter(-Infinity);
    } finally {
      for (const segment of this.segments) segment.release();
    }
  }

  /** In the reverse order of their latest records. */
  *attemptsIn(segment: Segment, search: Search = {}): Generator<Attempt> {
    const isOffline = segment.number === undefined;
    for (const { record, offset } of segment.lines(this.problems, search, this.startsIn(segment))) {
      if (record.type === 'started') yield { first: record, isOffline };
      else yield { first: this.startOf(record, segment, offset) ?? record, finished: record, isOffline };
    }
    segment.release();
  }

  /** Undefined when the task file held no request. */
  requestOf({ first }: Attempt): TaskRequest | undefined {
    return requestSchema.safeParse(this.writtenRequest(first)).data;
  }

  /** The task file's JSON, valid or not. */
  writtenRequest(record: JournalRecord): unknown {
    return record.request ?? this.attached(record.requestFile);
  }

  envelopeOf({ finished }: Attempt): Envelope | undefined {
    if (!finished) return undefined;
    const envelope = asEnvelope(finished.envelope ?? this.attached(finished.envelopeFile));
    if (!envelope) this.problems.add(finished.entry, () => `The answer to ${finished.id} cannot be read.`);
    return envelope;
  }

  /** Undefined when the record has no such list, or its attachment is lost. */
  filesOf({ finished }: Attempt): RecordedFile[] | undefined {
    return finished?.files ?? filesSchema.safeParse(this.attached(finished?.filesFile)).data;
  }

  /** Undefined unless the answer had to leave something out of its own list. */
  wholeChangesOf({ finished }: Attempt): Envelope['changes'] {
    const changes = finished?.changes ?? this.attached(finished?.changesFile);
    if (changes === undefined) return undefined;
    return asEnvelope({ id: '', command: '', ms: 0, ok: true, result: {}, changes })?.changes;
  }

  plannedOf({ first }: Attempt): unknown {
    return first.planned ?? this.attached(first.plannedFile);
  }

  private startOf(finished: JournalRecord, segment: Segment, offset: number): JournalRecord | undefined {
    if (finished.request ?? finished.requestFile ?? finished.taskFile) return undefined;
    const needle = JSON.stringify(finished.entry);
    const searchIn = (file: Segment, to?: number): JournalRecord | undefined => {
      for (const line of file.lines(this.problems, { needle, to })) {
        if (line.record.entry !== finished.entry) continue;
        this.startsIn(file).add(line.offset);
        return line.record;
      }
      return undefined;
    };
    let start = searchIn(segment, offset);
    if (start || segment.number === undefined) return start;
    const at = this.segments.indexOf(segment);
    for (const earlier of this.segments.slice(at + 1, at + filesPerTask)) start ??= searchIn(earlier);
    return start;
  }

  private startsIn(segment: Segment): Set<number> {
    const starts = this.pairedStarts.get(segment) ?? new Set();
    this.pairedStarts.set(segment, starts);
    return starts;
  }

  private attached(name: string | undefined): unknown {
    const json = name && attempt((): unknown => JSON.parse(readAttachment(this.folder, name).toString()));
    if (name && json === undefined) this.problems.add(name, () => `${name} is missing or damaged.`);
    return json;
  }
}

function endOf({ first, finished = first }: Attempt): number {
  return Date.parse(finished.at);
}

export interface RecordedTask {
  /** The run of the Editor that took the task. */
  session: string;
  /** Tells it from other tasks with the same id. */
  entry?: string;
  request?: TaskRequest;
  /** Absent when the task has started and not ended. */
  envelope?: Envelope;
}

export function sessionOf({ first }: Attempt): string {
  return first.entry.split('-')[0] ?? '';
}

/** The latest task with this id in the history. */
export function findRecorded(layout: Layout, id: string): RecordedTask | undefined {
  const journal = new Journal(layout.history);
  for (const found of journal.attempts({ name: id })) {
    if (journal.problems.newerVersion) break;
    if (found.first.id !== id) continue;
    const { entry } = found.first;
    return { session: sessionOf(found), entry, request: journal.requestOf(found), envelope: journal.envelopeOf(found) };
  }
  const message = journal.problems.newerMessage;
  if (!message) return undefined;
  return { session: '', envelope: failure({ id, command: '' }, { code: 'unsupported', message, ran: 'maybe' }) };
}
