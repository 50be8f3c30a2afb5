import path from 'node:path';
import { git, gitLine, runGit } from '../../common/git.js';
import { AssetError, notFound } from '../error.js';
import { decode, readBytes, readHead } from '../project/text.js';
import { whyUnreadable } from '../yaml/asset.js';
import { conflictMarker } from '../yaml/parser.js';
import { eachVersion, type Versions } from './versions.js';

const hunk = /^<{7}.*\r?\n([^]*?)(?:^\|{7}.*\r?\n([^]*?))?^={7}\r?\n([^]*?)^>{7}.*(?:\r?\n|$)/gm;

/** The three versions of a file in conflict: from git's index, or if its markers were committed, from those. */
export function versionsInConflict(file: string): Versions<Buffer> {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  const blob = (revision: string): Buffer | undefined => {
    const bytes = git(folder, 'cat-file', 'blob', `${revision}:./${name}`);
    return bytes && behindPointer(bytes, name, folder);
  };
  const [base = Buffer.alloc(0), ours, theirs] = [':1', ':2', ':3'].map(blob);
  if (ours && theirs) return { base, ours, theirs };
  if (ours ?? theirs)
    throw new AssetError(
      'merge_conflict',
      `Only one side has ${name}. Keep it with "git add", or drop it with "git rm".`,
    );
  const text = decode(readBytes(file));
  if (!conflictMarker.test(text)) notFound(`git does not have ${name} in conflict, and it has no conflict markers.`);

  // The merge that left them knows the base too, unless the file has changed since.
  const [merge = '', ...parents] = gitLine(folder, 'log', '-1', '--format=%H %P', '--', name)?.split(' ') ?? [];
  const isUntouched =
    parents.length === 2 && blob(merge)?.toString().replaceAll('\r', '') === text.replaceAll('\r', '');
  const [first, second] = isUntouched ? parents.map(blob) : [];
  if (!first || !second) return versionsInMarkers(text);
  return { base: blob(gitLine(folder, 'merge-base', ...parents) ?? merge) ?? base, ours: first, theirs: second };
}

/** Without a base, nothing counts as deleted, and each value that differs is a decision. */
function versionsInMarkers(text: string): Versions<Buffer> {
  const base = /^\|{7}/m.test(text) ? text.replace(hunk, '$2') : '';
  return eachVersion({ base, ours: text.replace(hunk, '$1'), theirs: text.replace(hunk, '$3') }, (each) =>
    Buffer.from(each),
  );
}

export function isPointer(file: string): boolean {
  return whyUnreadable(readHead(file))?.code === 'lfs_pointer';
}

/** git hands a driver what it stores, which for Git LFS is a pointer. It stays one if Git LFS cannot give the file. */
export function behindPointer(bytes: Buffer, name: string, folder = '.'): Buffer {
  if (whyUnreadable(bytes.toString('latin1', 0, 512))?.code !== 'lfs_pointer') return bytes;
  const { status, stdout } = runGit(folder, ['lfs', 'smudge', '--', name], bytes);
  return status === 0 ? stdout : bytes;
}

export function toPointer(content: Buffer, name: string): Buffer {
  const { status, stdout, stderr } = runGit('.', ['lfs', 'clean', '--', name], content);
  if (status !== 0) throw new AssetError('lfs_pointer', `Git LFS could not store the merge of ${name}: ${stderr}`);
  return stdout;
}

/** git's own merge by line, with markers where it fails. */
export function mergeLines({
  base,
  ours,
  theirs,
}: Versions<string>): { content: Buffer; isClean: boolean } | undefined {
  const { status, stdout } = runGit('.', [
    'merge-file',
    '-p',
    '-L',
    'ours',
    '-L',
    'base',
    '-L',
    'theirs',
    '--',
    ours,
    base,
    theirs,
  ]);
  // The status counts conflicts, up to 127.
  return status === null || status > 127 ? undefined : { content: stdout, isClean: status === 0 };
}

/** Whether a side of the merge under way has an asset with this GUID, which proves that it is no package's. */
export function wasInProject(root: string, guid: string): boolean {
  const sides = ['HEAD', 'MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD'];
  return sides.some((side) => git(root, 'grep', '-q', `^guid: ${guid}`, side, '--', '*.meta'));
}
