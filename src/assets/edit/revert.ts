import type { Content } from '../../common/content.js';
import { addTo } from '../../common/groups.js';
import { OfflineHistory } from '../../history/offline.js';
import { isFile, isFolder, listFolder } from '../../common/files.js';
import { fold } from '../../common/fold.js';
import { AssetError } from '../error.js';
import type { Project } from '../project/project.js';
import { contentOf } from './disk.js';
import { planMovesBack } from './moves-back.js';
import type { FileChange, Plan } from './plan.js';
import { removedAssets, requireUnused } from './removed-assets.js';

export function planRevert(project: Project, id: string, filesOnly = false): Plan {
  const history = new OfflineHistory(project.root);
  const effects = history.effectsOf(id);
  if (!effects)
    cannotRevert(`'${id}' left no copy of a file. Scene changes come back only in the Editor that made them.`);
  if (effects.didMore && !filesOnly)
    cannotRevert(
      `'${id}' changed more than the files that have copies. Revert it in the Editor that ran it, or pass filesOnly.`,
    );
  const load = (name: string | null): Content | null => {
    const content = name === null ? null : history.load(name);
    if (content !== undefined) return content;
    cannotRevert(`The history's ${name} is gone or damaged, so '${id}' cannot be reverted.`);
  };

  const { made = [], removed = [] } = effects.folders ?? {};
  const isThere = (folder: string): boolean => isFolder(project.fileOf(folder));
  const files: FileChange[] = [];
  const { moves, conflicts } = planMovesBack(project, id, effects.moves);
  conflicts.push(...[...made, ...removed].filter((path) => isFile(project.fileOf(path))));
  for (const recorded of effects.files) {
    const path = project.relativeAsGiven(recorded.path);
    const now = contentOf(project.fileOf(path));
    const isNow = (name: string | null): boolean => (name && now ? history.holds(name, now) : !name && !now);
    if (isThere(path)) conflicts.push(path);
    else if (isNow(recorded.after)) files.push({ path, before: now, after: load(recorded.before) });
    else if (!isNow(recorded.before)) conflicts.push(path);
  }
  const known = new Set([...effects.files.map(({ path }) => path), ...effects.moves.map(({ to }) => to), ...made]);
  const inNewFolders = made.flatMap((folder) => listFolder(project.fileOf(folder)).map((name) => `${folder}/${name}`));
  conflicts.push(...inNewFolders.filter((path) => !known.has(path) && !/\.meta$|\/\.DS_Store$/i.test(path)));
  if (conflicts.length > 0) {
    const message = `${conflicts[0]} has changed since '${id}', so nothing was reverted. Revert the later edits first.`;
    throw new AssetError('revert_conflict', message, { conflicts: conflicts.slice(0, 20) });
  }

  // Most disks find one file under both spellings, so to remove the new name would remove the only copy.
  const deleting = new Set(files.filter(({ after }) => !after).map(({ path }) => fold(path)));
  if (effects.files.some(({ path, before }) => before && deleting.has(fold(path)) && isFile(project.fileOf(path))))
    cannotRevert(`'${id}' changed the letter case of a name. Revert it in the Editor.`);

  const folders = { made: removed.filter((folder) => !isThere(folder)), removed: made.filter(isThere) };
  const hasEmpty = folders.removed.some((folder) => listFolder(project.fileOf(folder)).length === 0);
  if (files.length + moves.length + folders.made.length === 0 && !hasEmpty)
    cannotRevert(`'${id}' has been taken back already.`);

  const removedByGuid = removedAssets(files);
  requireUnused(project, id, removedByGuid, files);

  const leaving = new Map<string | null, string[]>();
  const paths = new Set(files.map(({ path }) => path));
  for (const { path, before, after } of effects.files) if (!before && paths.has(path)) addTo(leaving, after, path);
  const earlierNames = new Map(effects.files.map(({ path, before }) => [path, before]));
  for (const file of files) if (!file.before) file.movedFrom = leaving.get(earlierNames.get(file.path) ?? '')?.shift();
  const needsSavedScenes = removedByGuid.size > 0;
  return {
    files,
    moves,
    folders: effects.folders && folders,
    isExempt: true,
    needsSavedScenes,
    result: { reverted: id },
  };
}

function cannotRevert(why: string): never {
  throw new AssetError('not_revertible', why);
}
