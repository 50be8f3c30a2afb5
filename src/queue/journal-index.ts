import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { attempt, listFolder } from '../common/files.js';
import { Problems, whole, type Range, type Segment } from './journal-records.js';
import { filtersOf, matchesIn, mostSets, probesOf } from './name-filters.js';

/** So much of the Editor's growing file is searched before it is summed up anew. */
const mostUnindexedBytes = 64 * 1024;
/** Some disks keep times to two seconds, and show no second change within them. */
const coarsestTimeMs = 2000;
const sealBytes = 512;

const summarySchema = z.object({
  size: z.number(),
  mtimeMs: z.number(),
  /** The latest time of a record. */
  last: z.number(),
  /** Where each block of lines ends, the last one first. */
  ends: z.array(z.number()),
  /** The blocks' ids and entries. A file with unreadable lines has none, and so is always searched. */
  names: z.optional(z.string()),
  /** A hash of the last bytes, which shows that a file has only grown. */
  seal: z.string(),
});

type Summary = z.infer<typeof summarySchema> & { filters?: Buffer; checkedAt?: number };

const loaded = new Map<string, Map<string, Summary>>();
const listings = new Map<string, { time: number; names: string[] }>();

/** A cache that says what need not be read. What it knows of a file counts only while that is unchanged. */
export class JournalIndex {
  private readonly file: string;
  private isChanged = false;
  /** The folder's time, if it is old enough to tell that no file has come or gone. */
  private folderTime = NaN;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'index-1.cache');
  }

  /** Where nothing can be saved, searching is cheaper than summing up. */
  get isWritable(): boolean {
    return attempt(() => (fs.accessSync(this.folder, fs.constants.W_OK), true)) ?? false;
  }

  listing(): string[] {
    const { mtimeMs = NaN, birthtimeMs = NaN } = attempt(() => fs.statSync(this.folder)) ?? {};
    // On FAT a folder keeps the time of its making.
    if (Math.min(Date.now() - mtimeMs, mtimeMs - birthtimeMs) > coarsestTimeMs) this.folderTime = mtimeMs;
    const known = listings.get(this.folder);
    if (known?.time === this.folderTime) return known.names;
    const names = listFolder(this.folder);
    if (names.length > 0) listings.set(this.folder, { time: this.folderTime, names });
    return names;
  }

  lastTime(segment: Segment): number {
    return (this.known(segment) ?? this.learn(segment)).last;
  }

  /** Gives the part of a file outside which a name is surely absent, or nothing if it is absent from all. */
  locator(name: string, live: Segment | undefined, learns: boolean): (segment: Segment) => Range | undefined {
    const probes = probesOf(name);
    const inBlocks = (summary: Summary): Range | undefined => {
      if (summary.names === undefined) return whole;
      const matches = matchesIn((summary.filters ??= Buffer.from(summary.names, 'base64')), probes);
      return matches && [summary.ends[matches[1] + 1] ?? 0, summary.ends[matches[0]] ?? 0];
    };
    const inLive = (segment: Segment): Range | undefined => {
      const size = segment.stat()?.size ?? 0;
      if (size <= mostUnindexedBytes) return whole;
      let summary = this.summaries.get(segment.name);
      let tail = summary && size - summary.size <= mostUnindexedBytes ? tailOf(segment, summary, size) : undefined;
      if (!tail && learns) tail = tailOf(segment, (summary = this.learn(segment)), Infinity);
      if (!summary || !tail) return whole;
      const range = inBlocks(summary);
      return tail.includes(JSON.stringify(name)) ? [range?.[0] ?? summary.ends[0] ?? 0, Infinity] : range;
    };
    const { folderTime } = this;
    return (segment) => {
      if (segment === live) return inLive(segment);
      // The Editor never returns to an earlier file, and to replace one changes the folder's time.
      const checked = segment.number !== undefined ? this.summaries.get(segment.name) : undefined;
      if (checked?.checkedAt === folderTime && !inBlocks(checked)) return undefined;
      const summary = this.known(segment) ?? (learns ? this.learn(segment) : undefined);
      return summary ? ((summary.checkedAt = folderTime), inBlocks(summary)) : whole;
    };
  }

  save(segments: Segment[]): void {
    if (!this.isChanged) return;
    this.isChanged = false;
    const summaries = segments.flatMap(({ name }) => {
      const summary = this.summaries.get(name);
      return summary ? [[name, { ...summary, filters: undefined, checkedAt: undefined }]] : [];
    });
    const json = JSON.stringify(Object.fromEntries(summaries));
    // The hash gives away a cache that is damaged, or that two readers wrote at once.
    attempt(() => fs.writeFileSync(this.file, `${hash('sha256', json)}\n${json}`));
  }

  private get summaries(): Map<string, Summary> {
    let summaries = loaded.get(this.folder);
    if (!summaries) {
      const stored = attempt(() => {
        const [sum, json = ''] = fs.readFileSync(this.file, 'utf8').split('\n');
        return sum === hash('sha256', json) ? z.record(z.string(), summarySchema).parse(JSON.parse(json)) : {};
      });
      loaded.set(this.folder, (summaries = new Map(Object.entries(stored ?? {}))));
    }
    return summaries;
  }

  private known(segment: Segment): Summary | undefined {
    const summary = this.summaries.get(segment.name);
    const stat = summary && segment.stat();
    return stat && stat.size === summary.size && stat.mtimeMs === summary.mtimeMs ? summary : undefined;
  }

  private learn(segment: Segment): Summary {
    // Taken before the content, so that a line appended meanwhile makes the summary stale.
    const { size = -1, mtimeMs = 0 } = segment.stat() ?? {};
    const problems = new Problems();
    const blocks: { end: number; names: Set<string> }[] = [];
    let last = 0;
    segment.release();
    const bytes = segment.bytes(problems);
    const blockBytes = bytes.length / (mostSets - 1);
    let end = bytes.length;
    const seal = hash('sha1', bytes.subarray(Math.max(0, end - sealBytes), end));
    for (const { record, offset } of segment.lines(problems)) {
      if (end <= (blocks.at(-1)?.end ?? Infinity) - blockBytes) blocks.push({ end, names: new Set() });
      for (const name of [record.id, record.entry, record.retryOf ?? record.id]) blocks.at(-1)?.names.add(name);
      last = Math.max(last, Date.parse(record.at));
      end = offset;
    }
    segment.release();
    const isWhole = problems.messages.length === 0;
    const names = isWhole ? filtersOf(blocks.map((block) => block.names)).toString('base64') : undefined;
    const summary = { size, mtimeMs, last: last || mtimeMs, ends: blocks.map((block) => block.end), names, seal };
    this.summaries.set(segment.name, summary);
    this.isChanged = true;
    return summary;
  }
}

/** What was appended since the summary. Undefined if the file has changed in another way. */
function tailOf(segment: Segment, { ends: [end = 0], seal }: Summary, size: number): Buffer | undefined {
  const from = Math.max(0, end - sealBytes);
  const bytes = attempt(() => segment.read([from, size]));
  return bytes && hash('sha1', bytes.subarray(0, end - from)) === seal ? bytes.subarray(end - from) : undefined;
}
