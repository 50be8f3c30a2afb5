import path from 'node:path';
import fs from 'fs-extra';
import type { Change } from '../changes/change.js';
import { diffLines } from '../common/diff.js';
import { attempt } from '../common/files.js';
import { decodeText } from '../common/text.js';
import { contentLength, readAttachment } from '../queue/attachments.js';
import type { RecordedFile } from '../queue/journal-records.js';
import { isMark, keyOf } from './marks.js';
import { counted } from './wording.js';

const most = { bytes: 16 * 1024 * 1024, changedLines: 2000, wholeLines: 5000 };

export interface FileDiff {
  path: string;
  /** What happened to the objects in one of Unity's own files. */
  changes?: Change[];
  /** The lines of any other text. */
  diff?: string;
  /** Why there is neither. */
  note?: string;
}

/** Compares two contents of one of Unity's files by object. Undefined if they cannot be read so. */
export type CompareObjects = (path: string, before: Buffer, after: Buffer) => Change[] | undefined;

interface Copy {
  bytes?: Buffer;
  text?: string;
  note?: string;
}

/** Compares the history's copies of files, within a budget: a large scene may have been saved a thousand times. */
export class FileComparer {
  private bytesLeft = 256 * 1024 * 1024;

  constructor(
    private readonly folder: string,
    private readonly compareObjects: CompareObjects,
  ) {}

  /** `shown` are some of a task's `files`. */
  ofTask(files: RecordedFile[], shown: RecordedFile[]): FileDiff[] {
    const origins = movesAmong(files);
    const ends = new Map([...origins].map(([to, from]) => [from, to]));
    return shown.map((file) => {
      const [from, to] = [origins.get(file.path), ends.get(file.path)];
      return from || to ? { path: file.path, note: from ? `Moved from ${from}.` : `Moved to ${to}.` } : this.of(file);
    });
  }

  of(file: RecordedFile): FileDiff {
    const { path } = file;
    const [before, after] = this.copiesOf(file);
    const note = before.note ?? after.note;
    if (note) return { path, note };
    if (isUnitys(path, [before, after]) && !(before.bytes && after.bytes))
      return { path, note: after.bytes ? 'A new file.' : 'It was deleted.' };
    const changes = this.objectsIn(path, [before, after]);
    if (changes) return changes.length > 0 ? { path, changes } : { path, note: 'It was only saved again.' };
    const diff = unifiedDiff(before.text ?? '', after.text ?? '');
    if (diff) return { path, diff };
    const copies = [file.before, file.after].filter(Boolean).join(' and ');
    return { path, note: diff === '' ? 'No line changed.' : `Too many lines changed to show: see ${copies}.` };
  }

  /** Undefined unless it can be compared by object. */
  objectsOf(file: RecordedFile): Change[] | undefined {
    return this.objectsIn(file.path, this.copiesOf(file));
  }

  private objectsIn(path: string, [before, after]: [Copy, Copy]): Change[] | undefined {
    if (!before.bytes || !after.bytes || !isUnitys(path, [before, after])) return undefined;
    return this.compareObjects(path, before.bytes, after.bytes);
  }

  private copiesOf(file: RecordedFile): [Copy, Copy] {
    if (this.bytesLeft <= 0) return [{ note: 'Not compared: too many large files came before it.' }, {}];
    const [before, after] = [copyOf(this.folder, file.before), copyOf(this.folder, file.after)];
    this.bytesLeft -= (before.bytes?.length ?? 0) + (after.bytes?.length ?? 0);
    return [before, after];
  }
}

function isUnitys(path: string, copies: Copy[]): boolean {
  return path.endsWith('.meta') || copies.some(({ text }) => text?.startsWith('%YAML'));
}

/** The old path for each new one. A move is recorded as one file that goes and one that comes, with the same content or mark. */
export function movesAmong(files: RecordedFile[]): Map<string, string> {
  const gone = new Map(files.flatMap((file) => (file.after ? [] : [[keyOf(file.before), file.path]])));
  const origins = new Map<string, string>();
  for (const { path, before, after } of files) {
    const from = before ? undefined : gone.get(keyOf(after));
    if (from !== undefined && gone.delete(keyOf(after))) origins.set(path, from);
  }
  return origins;
}

export function copyOf(folder: string, attachment: string | null | undefined): Copy {
  if (!attachment) return {};
  if (isMark(attachment)) return { note: 'It was moved, and has no copy.' };
  const file = path.join(folder, attachment);
  const stat = attempt(() => fs.lstatSync(file));
  if (!stat?.isFile()) return { note: `Its copy, ${attachment}, is missing.` };
  if ((attempt(() => contentLength(file, stat.size)) ?? 0) > most.bytes)
    return { note: `Too large to compare: see ${attachment}.` };
  const bytes = attempt(() => readAttachment(folder, attachment, most.bytes));
  if (!bytes) return { note: `Its copy, ${attachment}, cannot be read.` };
  const text = decodeText(bytes);
  return text.includes('\0') ? { note: 'A binary file.' } : { bytes, text };
}

/** Undefined when too much has changed. */
export function unifiedDiff(before: string, after: string): string | undefined {
  if (!before !== !after) return wholeFile(before || after, before ? '-' : '+');
  const options = { context: 3, maxEditLength: most.changedLines, stripTrailingCr: true };
  return diffLines(before, after, options)
    ?.filter((line) => !line.startsWith('\\'))
    .join('\n');
}

function wholeFile(text: string, sign: '+' | '-'): string {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const head = sign === '+' ? `@@ -0,0 +1,${lines.length} @@` : `@@ -1,${lines.length} +0,0 @@`;
  const rest =
    lines.length > most.wholeLines ? [`@@ and ${counted(lines.length - most.wholeLines, 'more line')} @@`] : [];
  return [head, ...lines.slice(0, most.wholeLines).map((line) => sign + line), ...rest].join('\n');
}
