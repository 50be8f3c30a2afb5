import { execFileSync } from 'node:child_process';
import path from 'node:path';

/** The C# files from before the format check stay as they were written. */
const lastUnchecked = '4c38e79';

/** Git loses track of a moved file that is rewritten, but that keeps its name, in its part of the repository. */
const identityOf = (file: string) => [...file.split('/').slice(0, -1).slice(0, 2), path.posix.basename(file)].join('/');

/** The work tree's C# files that a commit did not have under any path, relative to the repository. */
export function newFiles(repository: string, since = lastUnchecked): string[] {
  const git = (...args: string[]) =>
    execFileSync('git', [...args, '--', '*.cs'], { cwd: repository, encoding: 'utf8' })
      .split('\0')
      .filter(Boolean);
  const changed = (kind: string) => git('diff', '-z', '--name-only', '-M', '-l0', `--diff-filter=${kind}`, since);
  const gone = new Set(changed('D').map(identityOf));
  const untracked = git('ls-files', '-z', '--others', '--exclude-standard');
  return [...changed('A'), ...untracked].filter((file) => !gone.has(identityOf(file)));
}
