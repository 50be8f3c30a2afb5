import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { attempt } from './files.js';
import { Problems, type Segment } from './journal-records.js';

const bitsPerName = 16;

const summarySchema = z.object({
  size: z.number(),
  mtimeMs: z.number(),
  /** The latest time of a record. */
  last: z.number(),
  /** A Bloom filter of ids and entries. A file with unreadable lines has none, and so is always searched. */
  names: z.optional(z.string()),
});

type Summary = z.infer<typeof summarySchema> & { filter?: Buffer };

const loaded = new Map<string, Map<string, Summary>>();

/** A cache that says which files need not be read. What it knows of a file counts only while that is unchanged. */
export class JournalIndex {
  private readonly file: string;
  private isChanged = false;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'index-1.cache');
  }

  /** Where nothing can be saved, searching is cheaper than summing up. */
  get isWritable(): boolean {
    return attempt(() => (fs.accessSync(this.folder, fs.constants.W_OK), true)) ?? false;
  }

  lastTime(segment: Segment): number {
    return (this.known(segment) ?? this.learn(segment)).last;
  }

  /** Gives a test that is false only for files that surely lack the name. */
  mayHold(name: string, learns: boolean): (segment: Segment) => boolean {
    const probes = probesOf(name);
    return (segment) => {
      const summary = this.known(segment) ?? (learns ? this.learn(segment) : undefined);
      if (!summary?.names) return true;
      const filter = (summary.filter ??= Buffer.from(summary.names, 'base64'));
      return probes.every((probe) => (filter[(probe >>> 3) % filter.length] ?? 0) & (1 << (probe & 7)));
    };
  }

  save(segments: Segment[]): void {
    if (!this.isChanged) return;
    this.isChanged = false;
    const summaries = segments.flatMap(({ name }) => {
      const summary = this.summaries.get(name);
      return summary ? [[name, { ...summary, filter: undefined }]] : [];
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
    const names = new Set<string>();
    let last = 0;
    segment.release();
    for (const { record } of segment.lines(problems)) {
      names.add(record.id).add(record.entry);
      if (record.retryOf) names.add(record.retryOf);
      last = Math.max(last, Date.parse(record.at));
    }
    segment.release();
    const filter = Buffer.alloc(8 + (names.size * bitsPerName) / 8);
    for (const name of names)
      for (const probe of probesOf(name)) {
        const at = (probe >>> 3) % filter.length;
        filter[at] = (filter[at] ?? 0) | (1 << (probe & 7));
      }
    const isWhole = problems.messages.length === 0;
    const summary = { size, mtimeMs, last: last || mtimeMs, names: isWhole ? filter.toString('base64') : undefined };
    this.summaries.set(segment.name, summary);
    this.isChanged = true;
    return summary;
  }
}

function probesOf(name: string): number[] {
  const digest = hash('sha256', name);
  return [0, 8, 16, 24, 32, 40].map((at) => parseInt(digest.slice(at, at + 8), 16));
}
