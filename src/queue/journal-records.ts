import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { attempt, isFault, listFolder, messageOf } from '../common/files.js';

export const formatVersion = 2;

/** Far more than the clocks of one machine and its disks differ by. */
export const clockMarginMs = 24 * 60 * 60 * 1000;

const newline = 10;
const mostDetails = 10;
const utf8 = new TextDecoder();
const timeMember = /"at": ?"([^"]*)"/g;

/** A record must not lead out of the history's folder. */
const attachment = z.string().check(z.regex(/^attachments\/[^./\\][^/\\]*$/));

/** An attachment, or the mark of a file that was moved and has no copy. */
const fileState = z.nullish(z.union([attachment, z.string().check(z.regex(/^moved\/[\w.-]+$/))]));

export const filesSchema = z.array(z.object({ path: z.string(), before: fileState, after: fileState }));
export type RecordedFile = z.infer<typeof filesSchema>[number];

const recordSchema = z.object({
  v: z.literal([1, formatVersion]),
  type: z.enum(['started', 'finished']),
  id: z.string(),
  entry: z.string(),
  at: z.string().check(z.refine((at) => !Number.isNaN(Date.parse(at)))),
  command: z.nullish(z.string()),
  retryOf: z.optional(z.string()),
  request: z.optional(z.unknown()),
  requestFile: z.optional(attachment),
  taskFile: z.optional(attachment),
  envelope: z.optional(z.unknown()),
  envelopeFile: z.optional(attachment),
  changes: z.optional(z.unknown()),
  changesFile: z.optional(attachment),
  files: z.optional(filesSchema),
  filesFile: z.optional(attachment),
  folders: z.optional(z.unknown()),
  planned: z.optional(z.unknown()),
  plannedFile: z.optional(attachment),
  undo: z.optional(z.unknown()),
  irreversible: z.optional(z.unknown()),
});

export type JournalRecord = z.infer<typeof recordSchema>;

/** What a reader had to skip. */
export class Problems {
  newerVersion?: number;
  private readonly places = new Set<string>();
  private readonly details: string[] = [];

  add(place: string, describe: () => string): void {
    if (this.places.has(place)) return;
    this.places.add(place);
    if (this.details.length < mostDetails) this.details.push(describe());
  }

  get newerMessage(): string | undefined {
    if (!this.newerVersion) return undefined;
    const versions = `format version ${this.newerVersion}, and this program reads up to version ${formatVersion}`;
    return `Some of the history is in ${versions}. Update dsh-unity-bridge to read it.`;
  }

  get messages(): string[] {
    const more = this.places.size - this.details.length;
    return [this.newerMessage ?? [], this.details, more > 0 ? `${more} more records were skipped.` : []].flat();
  }
}

export interface Line {
  offset: number;
  record: JournalRecord;
}

export interface Search {
  /** Only lines that hold this text are parsed. */
  needle?: string;
  from?: number;
  to?: number;
}

/** One file of records (docs/reference/stored-formats.md). */
export class Segment {
  /** The Editor's files are numbered; those of other writers are not. */
  readonly number?: number;
  private content?: Buffer;

  constructor(
    readonly folder: string,
    readonly name: string,
  ) {
    if (/^editor-\d+\.jsonl$/.test(name)) this.number = parseInt(name.slice('editor-'.length), 10);
  }

  get file(): string {
    return path.join(this.folder, this.name);
  }

  stat(): fs.Stats | undefined {
    return attempt(() => fs.statSync(this.file));
  }

  /** Read once, so that offsets hold while a writer appends. */
  bytes(problems: Problems): Buffer {
    try {
      return (this.content ??= fs.readFileSync(this.file));
    } catch (error) {
      if (!isFault(error)) throw error;
      if (fs.existsSync(this.file)) problems.add(this.name, () => `${this.name} cannot be read: ${messageOf(error)}.`);
      return Buffer.alloc(0);
    }
  }

  release(): void {
    this.content = undefined;
  }

  /** No record is later than this. It takes any member named `at`, which is many times quicker than parsing. */
  latestPossibleTime(problems: Problems, since = -Infinity): number {
    const byItsDate = (this.stat()?.mtimeMs ?? Infinity) + clockMarginMs;
    if (byItsDate < since) return byItsDate;
    let latest = -Infinity;
    for (const [, time = ''] of this.bytes(problems).toString('latin1').matchAll(timeMember))
      latest = Math.max(latest, Date.parse(time) || latest);
    this.release();
    // A file without times is read, so that its damage is reported.
    return latest === -Infinity ? Infinity : latest;
  }

  /** Newest first, without the lines at the offsets in `skipped`. A damaged line costs only itself. */
  *lines(problems: Problems, { needle, from = 0, to }: Search = {}, skipped?: Set<number>): Generator<Line> {
    const bytes = this.bytes(problems);
    for (let end = to ?? bytes.length; end > from;) {
      const inside = needle ? bytes.lastIndexOf(needle, end - 1) : end - 1;
      if (inside < from) return;
      const offset = inside === 0 ? 0 : bytes.lastIndexOf(newline, inside - 1) + 1;
      const lineEnd = bytes.indexOf(newline, inside);
      end = offset;
      if (skipped?.delete(offset)) continue;
      const record = this.parse(bytes, offset, lineEnd < 0 ? bytes.length : lineEnd, problems);
      if (record) yield { offset, record };
    }
  }

  private parse(bytes: Buffer, start: number, end: number, problems: Problems): JournalRecord | undefined {
    const text = utf8.decode(bytes.subarray(start, end));
    const json = attempt(() => JSON.parse(text) as { v?: unknown } | null);
    const record = recordSchema.safeParse(json).data;
    if (record || text.trim() === '') return record;
    if (typeof json?.v === 'number' && json.v > formatVersion) problems.newerVersion = json.v;
    else
      problems.add(`${this.name}:${start}`, () => {
        const line = bytes.toString('latin1', 0, start).split('\n').length;
        return `Line ${line} of ${this.name} is ${end === bytes.length ? 'cut short' : 'damaged'}, and was skipped.`;
      });
    return undefined;
  }
}

/** The Editor's files come first, newest first. */
export function segmentsIn(folder: string): Segment[] {
  return listFolder(folder)
    .filter((name) => name.endsWith('.jsonl') && !name.startsWith('.'))
    .map((name) => new Segment(folder, name))
    .sort((a, b) => (b.number ?? -1) - (a.number ?? -1));
}
