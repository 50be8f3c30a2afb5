import { isUtf8 } from 'node:buffer';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import { decode, readBytes } from '../project/text.js';
import { whyUnreadable } from '../yaml/asset.js';

/** Null stands for no file. */
export interface FileChange {
  path: string;
  before: Buffer | null;
  after: Buffer | null;
  /** For a new file that is an old one under another name. */
  movedFrom?: string;
}

/** All that an edit will do. Making one changes nothing. */
export interface Plan {
  files: FileChange[];
  folders?: { made: string[]; removed: string[] };
  /** The content was chosen with its faults known, as when an earlier one is restored. */
  isExempt?: boolean;
  /** Unsaved scenes may refer to what this edit renames. */
  needsSavedScenes?: boolean;
  /** Written, and yet not a success. */
  unfinished?: AssetError;
  result?: Record<string, unknown>;
}

/** Reads a file whose untouched bytes must survive the way through a string. */
export function readForEdit({ path, file }: Entry): { before: Buffer; text: string } {
  const before = readBytes(file);
  if (isUtf8(before)) return { before, text: before.toString() };
  const unreadable = whyUnreadable(decode(before.subarray(0, 512)));
  const what = unreadable?.what ?? 'not in UTF-8, as Unity writes it. Save it as UTF-8 first.';
  throw new AssetError(unreadable?.code ?? 'invalid_asset', `${path} is ${what}`);
}

export function rewrite(entry: Entry, edit: (text: string) => string): FileChange {
  const { before, text } = readForEdit(entry);
  return { path: entry.path, before, after: Buffer.from(edit(text)) };
}

export function isSame(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b;
}
