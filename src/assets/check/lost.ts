import { counted } from '../../changes/view.js';
import { git, readBlobs } from '../../common/git.js';
import { decode, guidIn } from '../project/text.js';
import type { Problem } from './problem.js';

interface FormerAsset {
  path: string;
  commit: string;
}

/** Without its packages, a project cannot tell their GUIDs from lost ones. git can, for what was once under Assets. */
export function judgeUnknown(root: string, unknown: Problem[], listsAll: boolean): Problem[] {
  const former = unknown.length > 0 ? formerAssets(root) : new Map<string, FormerAsset>();
  const judged = unknown.map((problem): Problem => {
    const asset = former.get(/\b[\da-f]{32}\b/i.exec(problem.message)?.[0].toLowerCase() ?? '');
    if (!asset) return problem;
    const kind = /\.cs$/i.test(asset.path) ? 'script' : problem.message.startsWith('The prefab') ? 'prefab' : 'asset';
    const message = `It refers to ${asset.path}, which is gone. git has it, with its .meta file, in ${asset.commit}.`;
    return { ...problem, code: `missing_${kind}`, severity: kind === 'asset' ? 'warning' : 'error', message };
  });
  const rest = judged.filter(({ severity }) => severity === 'unknown');
  const [first] = rest;
  if (listsAll || !first || rest.length === 1) return judged;
  const count = rest.reduce((sum, problem) => sum + (problem.count ?? 1), 0);
  const message = `${counted(rest.length, 'GUID')} may belong to packages that are not on this disk. Pass all (--all) to list them.`;
  return [...judged.filter(({ severity }) => severity !== 'unknown'), { ...first, message, count, guids: rest.length }];
}

/** By GUID. What went in a commit that also changed the packages may have moved into one, and is left out. */
function formerAssets(root: string): Map<string, FormerAsset> {
  const options = ['--raw', '-z', '--no-abbrev', '--no-renames', '--relative', '--diff-filter=DM'];
  const paths = ['--', 'Assets/*.meta', 'Packages/manifest.json'];
  const uncommitted = git(root, 'diff', ...options, 'HEAD', ...paths)?.toString() ?? '';
  const log =
    git(
      root,
      'log',
      ...options,
      '--format=%x01%h',
      '--full-history',
      '--diff-merges=first-parent',
      ...paths,
    )?.toString() ?? '';
  const commits = [`\0${uncommitted}`, ...log.split('\x01').slice(1)].filter(
    (text) => !text.includes('\0Packages/manifest.json\0'),
  );
  const versions = commits.flatMap((text) => {
    const commit = text.startsWith('\0') ? 'HEAD' : `${text.slice(0, 10)}~1`;
    return [...text.matchAll(/:\d+ \d+ (\w+) \w+ [DM]\0([^\0]*)\.meta\0/g)].map(([, id = '', path = '']) => ({
      id,
      path,
      commit,
    }));
  });
  const blobs = readBlobs(root, [...new Set(versions.map(({ id }) => id))]);
  const guidOf = (id: string): string => guidIn(decode(blobs.get(id)?.subarray(0, 512) ?? Buffer.alloc(0))) ?? '';
  // The newest comes first, and wins.
  return new Map(versions.toReversed().map(({ id, ...asset }) => [guidOf(id), asset]));
}
