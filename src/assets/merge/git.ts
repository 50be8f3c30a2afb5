import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { git } from '../../common/git.js';
import { AssetError, notFound } from '../error.js';
import { maxFileBytes } from '../project/text.js';
import type { Versions } from './merge.js';

/** The three versions that git keeps of a file in conflict. */
export function versionsInGit(file: string): Versions<Buffer> {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  const [base, ours, theirs] = [1, 2, 3].map((stage) => git(folder, 'cat-file', 'blob', `:${stage}:./${name}`));
  if (ours && theirs) return { base: base ?? Buffer.alloc(0), ours, theirs };
  if (ours ?? theirs)
    throw new AssetError(
      'merge_conflict',
      `Only one side has ${name}. Keep it with "git add", or drop it with "git rm".`,
    );
  const next = 'If its markers were committed, run "unity-bridge asset resolve BASE OURS THEIRS" on three files.';
  notFound(`git does not have ${name} in conflict, or git is not installed. ${next}`);
}

/** git's own merge by line, with markers where it fails. */
export function mergeLines({
  base,
  ours,
  theirs,
}: Versions<string>): { content: Buffer; isClean: boolean } | undefined {
  const options = { maxBuffer: maxFileBytes, windowsHide: true };
  const { status, stdout } = spawnSync(
    'git',
    ['merge-file', '-p', '-L', 'ours', '-L', 'base', '-L', 'theirs', '--', ours, base, theirs],
    options,
  );
  // The status counts conflicts, up to 127.
  return status === null || status > 127 ? undefined : { content: stdout, isClean: status === 0 };
}

/** Whether a side of the merge under way has an asset with this GUID, which proves that it is no package's. */
export function wasInProject(root: string, guid: string): boolean {
  const sides = ['HEAD', 'MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD'];
  return sides.some((side) => git(root, 'grep', '-q', `^guid: ${guid}`, side, '--', '*.meta'));
}
