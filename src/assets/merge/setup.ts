import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../../common/files.js';
import { gitLine, runGit } from '../../common/git.js';
import { AssetError, notFound } from '../error.js';

const extensions =
  'unity prefab asset mat controller overrideController anim playable physicMaterial physicsMaterial2D'.split(' ');
const [begin, end] = ['# unity-bridge: begin', '# unity-bridge: end'];
const ownLines = new RegExp(`^${begin}\\r?\\n[^]*?^${end}(\\r?\\n|$)`, 'm');

export interface GitSetup {
  attributesFile: string;
  attributes: string[];
  config: Record<string, string>;
}

/** git runs a driver through sh, on Windows too. */
const quoted = (word: string): string => `'${word.replaceAll(path.sep, '/').replaceAll("'", "'\\''")}'`;

/**
 * Makes this clone's git merge and diff Unity's files with `program`, or takes that back.
 * Nothing that is committed changes, so teammates without the bridge, and the rules of Git LFS, are left alone.
 */
export function setUpGit(folder: string, program: string[], { remove = false, dryRun = false }): GitSetup {
  const inGit = gitLine(folder, 'rev-parse', '--git-path', 'info/attributes');
  if (!inGit) notFound(`${folder} is in no git repository, or git is not installed.`);
  const attributesFile = path.resolve(folder, inGit);
  const attributes = [...extensions.map((each) => `*.${each} merge=unity diff=unity`), '*.meta diff=unity'];
  const bridge = program.map(quoted).join(' ');
  // Should the bridge be gone, or fail and leave the file as it was, git's own merge and diff take over.
  const hash = '$(git hash-object --no-filters %A)';
  const byLine = `test "${hash}" = "$ours" && git merge-file -L ours -L base -L theirs %A %O %B || exit 1`;
  const config = {
    'merge.unity.name': 'Unity assets, by object and field',
    'merge.unity.driver': `ours=${hash}; ${bridge.replaceAll('%', '%%')} asset resolve %O %A %B %P || { ${byLine}; }`,
    'merge.unity.recursive': 'binary',
    'diff.unity.command': `f() { ${bridge} asset git-diff -- "$@" || git diff --no-index --no-ext-diff -- "$2" "$5" || true; }; f`,
  };
  if (dryRun) return { attributesFile, attributes, config };

  for (const [key, value] of Object.entries(config)) {
    const { status, stderr } = runGit(folder, [
      'config',
      '--local',
      ...(remove ? ['--unset-all', key] : ['--replace-all', key, value]),
    ]);
    // 5 is for a key that was not set.
    if (status !== 0 && status !== 5)
      throw new AssetError('runtime_error', `git could not change its settings: ${stderr}`);
  }
  const others = (attempt(() => fs.readFileSync(attributesFile, 'latin1')) ?? '').replace(ownLines, '');
  const own = remove ? '' : `${/[^\n]$/.test(others) ? '\n' : ''}${[begin, ...attributes, end].join('\n')}\n`;
  fs.outputFileSync(attributesFile, others + own, 'latin1');
  return { attributesFile, attributes, config };
}
