import type { Content } from '../../common/content.js';
import { addTo } from '../../common/groups.js';
import { OfflineHistory } from '../../history/offline.js';
import { listFolder } from '../../common/files.js';
import { AssetError } from '../error.js';
import type { Project } from '../project/project.js';
import { contentOf } from './disk.js';
import type { FileChange, Plan } from './plan.js';

export function planRevert(project: Project, id: string, filesOnly = false): Plan {
  const history = new OfflineHistory(project.root);
  const effects = history.effectsOf(id);
  if (!effects)
    throw new AssetError(
      'not_revertible',
      `'${id}' left no copy of a file. Scene changes come back only in the Editor that made them.`,
    );
  if (effects.didMore && !filesOnly)
    throw new AssetError(
      'not_revertible',
      `'${id}' changed more than the files that have copies. Revert it in the Editor that ran it, or pass filesOnly.`,
    );
  const load = (name: string | null): Content | null => {
    const content = name === null ? null : history.load(name);
    if (content !== undefined) return content;
    throw new AssetError('not_found', `The history's ${name} is gone or damaged, so '${id}' cannot be reverted.`);
  };

  const files: FileChange[] = [];
  const conflicts: string[] = [];
  for (const recorded of effects.files) {
    const path = project.relative(recorded.path);
    const now = contentOf(project.fileOf(path));
    const isNow = (name: string | null): boolean => (name && now ? history.holds(name, now) : !name && !now);
    if (isNow(recorded.after)) files.push({ path, before: now, after: load(recorded.before) });
    else if (!isNow(recorded.before)) conflicts.push(path);
  }
  const known = new Set([...effects.files.map(({ path }) => path), ...(effects.folders?.made ?? [])]);
  const inNewFolders = (effects.folders?.made ?? []).flatMap((folder) =>
    listFolder(project.fileOf(folder)).map((name) => `${folder}/${name}`),
  );
  conflicts.push(...inNewFolders.filter((path) => !known.has(path) && !/\.meta$|\/\.DS_Store$/.test(path)));
  if (conflicts.length > 0) {
    const message = `${conflicts[0]} has changed since '${id}', so nothing was reverted. Revert the later edits first.`;
    throw new AssetError('revert_conflict', message, { conflicts: conflicts.slice(0, 20) });
  }

  if (files.length === 0) throw new AssetError('not_revertible', `'${id}' has been taken back already.`);

  const leaving = new Map<string | null, string[]>();
  const paths = new Set(files.map(({ path }) => path));
  for (const { path, before, after } of effects.files) if (!before && paths.has(path)) addTo(leaving, after, path);
  const earlierNames = new Map(effects.files.map(({ path, before }) => [path, before]));
  for (const file of files) if (!file.before) file.movedFrom = leaving.get(earlierNames.get(file.path) ?? '')?.shift();
  const folders = effects.folders && { made: effects.folders.removed, removed: effects.folders.made };
  return { files, folders, isExempt: true, result: { reverted: id } };
}
