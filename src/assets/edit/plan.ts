import { isUtf8 } from 'node:buffer';
import { Content } from '../../common/content.js';
import { attempt } from '../../common/files.js';
import type { Move } from '../../history/marks.js';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import { decode, isUnityYaml, readBytes } from '../project/text.js';
import { parseAsset, whyUnreadable } from '../yaml/asset.js';
import { revise, type Revision } from '../yaml/revision.js';
import { Splices } from '../yaml/splices.js';

/** Null stands for no file. */
export interface FileChange {
  path: string;
  before: Content | null;
  after: Content | null;
  /** For a new file that is an old one under another name. */
  movedFrom?: string;
  /** For a new file that is a removed one with `splices` applied. */
  editedFrom?: string;
  /** Where the changes are known, the diff and the check need not read all of the file. */
  splices?: Splices;
  revision?: Revision;
}

/** All that an edit will do. Making one changes nothing. */
export interface Plan {
  files: FileChange[];
  /** Files that only change their path, and so are neither read nor copied. */
  moves?: Move[];
  folders?: { made: string[]; removed: string[] };
  /** The content was chosen with its faults known, as when an earlier one is restored. */
  isExempt?: boolean;
  /** Unsaved scenes may refer to what this edit renames. */
  needsSavedScenes?: boolean;
  /** Written, and yet not a success. */
  unfinished?: AssetError;
  result?: Record<string, unknown>;
}

/** Every file that the plan touches, under its old path and its new. */
export function pathsOf({ files, moves = [] }: Plan): string[] {
  return [...files.map(({ path }) => path), ...moves.flatMap(({ from, to }) => [from, to])];
}

/** Reads a file whose untouched bytes must survive the way through a string. */
export function readForEdit({ path, file }: Entry): string {
  const before = readBytes(file);
  if (isUtf8(before)) return before.toString();
  const unreadable = whyUnreadable(decode(before.subarray(0, 512)));
  const what = unreadable?.what ?? 'not in UTF-8, as Unity writes it. Save it as UTF-8 first.';
  throw new AssetError(unreadable?.code ?? 'invalid_asset', `${path} is ${what}`);
}

export function spliced(path: string, splices: Splices): FileChange {
  return { path, before: new Content([splices.text]), after: new Content(splices.parts()), splices };
}

export function rewrite(entry: Entry, edit: (splices: Splices) => void): FileChange {
  const splices = new Splices(readForEdit(entry));
  edit(splices);
  const { text } = splices;
  const revision = isUnityYaml(text) ? attempt(() => revise(parseAsset(text), splices), AssetError) : undefined;
  return { ...spliced(entry.path, splices), revision };
}
