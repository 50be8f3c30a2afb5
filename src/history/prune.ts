import path from 'node:path';
import fs from 'fs-extra';
import { attempt, listFolder, succeeds } from '../common/files.js';
import { whenFree } from '../common/held-files.js';
import { readAttachment } from '../queue/attachments.js';
import { formatVersion, Problems, type Segment } from '../queue/journal-records.js';
import type { Journal } from '../queue/journal.js';
import { Refusal } from '../queue/refusal.js';

/** Writers store or touch an attachment before a record names it, and may come back to a file that they just wrote. */
const graceMs = 10 * 60_000;
const hashLength = 32;
const attachmentName = /^[0-9a-f]{32}/;
const mention = /attachments[\\/]+([0-9a-f]{32})/g;

export interface PruneOptions {
  /** A time: files whose records are all older go. */
  before?: number;
  maxBytes?: number;
  dryRun?: boolean;
}

export type Pruned = { files: number; attachments: number; bytes: number; keptBytes: number; dryRun?: true };

/** Removes whole files of records, oldest first, and then the attachments that no remaining record names. */
export function prune(journal: Journal, { before = -Infinity, maxBytes = Infinity, dryRun }: PruneOptions): Pruned {
  const quietSince = Math.min(Date.now(), oldestOpenStart(journal)) - graceMs;
  const attachments = new Attachments(path.join(journal.folder, 'attachments'));
  const { live, problems } = journal;
  const dated = journal.segments
    .map((segment) => ({ segment, last: segment === live ? Number.MAX_VALUE : lastTimeIn(segment) }))
    .sort((a, b) => b.last - a.last);

  const doomed: Segment[] = [];
  let keptBytes = 0;
  for (const { segment, last } of dated) {
    const text = textOf(segment, journal);
    const isInUse = segment === live || (segment.number === undefined && last >= quietSince);
    const named = isInUse || (last >= before && doomed.length === 0) ? attachments.newlyNamedBy(text) : undefined;
    const bytes = text.length + attachments.sizeOf(named ?? []);
    if (named && (isInUse || keptBytes + bytes <= maxBytes)) {
      keptBytes += bytes;
      attachments.keep(named);
    } else doomed.push(segment);
  }
  if (problems.newerMessage) throw new Refusal('unsupported', `${problems.newerMessage} Nothing was removed.`);

  const pruned: Pruned = { files: 0, attachments: 0, bytes: 0, keptBytes, dryRun: dryRun || undefined };
  for (const segment of doomed.reverse()) {
    const stat = segment.stat();
    if (!stat) continue;
    if (segment.number === undefined && lastTimeIn(segment) >= quietSince) {
      attachments.keep(attachments.newlyNamedBy(textOf(segment, journal)));
      continue;
    }
    if (!dryRun) whenFree(segment.file, () => fs.removeSync(segment.file));
    pruned.files++;
    pruned.bytes += stat.size;
  }
  for (const { file, size, mtimeMs } of attachments.unnamed()) {
    if (mtimeMs < quietSince && (dryRun || removeUnlessTouched(file, quietSince))) {
      pruned.attachments++;
      pruned.bytes += size;
    } else pruned.keptBytes += size;
  }
  // Nothing reads this index, which a history from the first release may hold.
  if (!dryRun) succeeds(() => fs.unlinkSync(path.join(journal.folder, 'index-1.cache')));
  return pruned;
}

/** The time of a file's latest record, or the file's own if it has none. */
function lastTimeIn(segment: Segment): number {
  let last = 0;
  for (const { record } of segment.lines(new Problems())) last = Math.max(last, Date.parse(record.at));
  segment.release();
  return last || (segment.stat()?.mtimeMs ?? 0);
}

/** Throws if the file cannot be read, since nobody could tell which attachments it needs. */
function textOf(segment: Segment, { problems }: Journal): string {
  const text = fs.readFileSync(segment.file, 'latin1');
  for (const [, version] of text.matchAll(/^\{"v":(\d+),/gm))
    if (Number(version) > formatVersion) problems.newerVersion = Number(version);
  return text;
}

function oldestOpenStart(journal: Journal): number {
  const open = journal.live ? [...journal.attemptsIn(journal.live)].filter(({ finished }) => !finished) : [];
  return Math.min(...open.map(({ first }) => Date.parse(first.at)));
}

/** Once it is moved aside no writer can touch it, and one that needs it stores it again. */
function removeUnlessTouched(file: string, quietSince: number): boolean {
  const aside = `${file}.pruned`;
  if (!succeeds(() => fs.renameSync(file, aside))) return false;
  const isQuiet = fs.statSync(aside).mtimeMs < quietSince;
  whenFree(aside, () => (isQuiet ? fs.removeSync(aside) : fs.renameSync(aside, file)));
  return isQuiet;
}

/** A damaged file names nothing, but one that cannot be read stops the pruning. */
function mentionsIn(file: string): string {
  try {
    return readAttachment(path.dirname(file), path.basename(file)).toString('latin1');
  } catch (error) {
    if (error instanceof SyntaxError) return '';
    throw error;
  }
}

interface Stored {
  file: string;
  size: number;
  mtimeMs: number;
}

/** The stored files by their hash. */
class Attachments {
  private readonly unkept = new Map<string, Stored[]>();

  constructor(folder: string) {
    for (const name of listFolder(folder).filter((each) => attachmentName.test(each))) {
      const [file, hash] = [path.join(folder, name), name.slice(0, hashLength)];
      const stat = attempt(() => fs.statSync(file));
      if (stat?.isFile())
        this.unkept.set(hash, [...(this.unkept.get(hash) ?? []), { file, size: stat.size, mtimeMs: stat.mtimeMs }]);
    }
  }

  /** It reads text, not records, so that damaged lines count too. A JSON attachment may name further ones. */
  newlyNamedBy(text: string): Set<string> {
    const named = new Set<string>();
    const scan = (content: string): void => {
      for (const [, hash = ''] of content.matchAll(mention)) if (this.unkept.has(hash)) named.add(hash);
    };
    scan(text);
    for (const hash of named)
      for (const { file } of this.unkept.get(hash) ?? []) if (/\.json(\.gz)?$/.test(file)) scan(mentionsIn(file));
    return named;
  }

  sizeOf(hashes: Iterable<string>): number {
    return [...hashes].flatMap((hash) => this.unkept.get(hash) ?? []).reduce((sum, { size }) => sum + size, 0);
  }

  keep(hashes: Set<string>): void {
    for (const hash of hashes) this.unkept.delete(hash);
  }

  unnamed(): Stored[] {
    return [...this.unkept.values()].flat();
  }
}
