import { AssetError, refuse } from '../error.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { isBuiltIn, isGuid, isMeta, newGuid } from '../project/text.js';
import { findUsers, type User } from '../project/users.js';
import { rewrite, type Plan } from './plan.js';

export function planGuidChange(project: Project, asset: Entry, given = newGuid()): Plan {
  const [old, guid] = [project.guidOf(asset), given.toLowerCase()];
  if (!isGuid(guid) || isBuiltIn(guid)) refuse('A GUID is 32 random hex digits. Leave it out to get a new one.');
  const holder = project.byGuid(guid);
  if (holder) refuse(`${holder.path} already has the GUID ${guid}.`);

  const meta = project.locate(isMeta(asset.path) ? asset.path : `${asset.path}.meta`);
  const twins = project.metasWith(old).filter((path) => path !== meta.path);
  const users = twins.length > 0 ? [] : editableUsers(project, old).map(({ entry }) => entry);
  const files = [meta, ...users.filter(({ path }) => path !== meta.path)].map((entry) =>
    rewrite(entry, (splices) => {
      for (const { index } of splices.text.matchAll(new RegExp(`(?<![0-9a-f])${old}(?![0-9a-f])`, 'gi')))
        splices.replace({ start: index, end: index + old.length }, guid);
    }),
  );
  const note = twins[0] && `References keep the old GUID, which ${twins[0]} also has.`;
  return { files, needsSavedScenes: true, result: { guid, oldGuid: old, ...(note && { note }) } };
}

/** Refuses when a reference would stay behind. */
export function editableUsers(
  project: Project,
  guid: string,
  isInScope = (path: string): boolean => path !== '',
): User[] {
  const found = findUsers(project, guid);
  const users = found.users.filter(({ entry }) => isInScope(entry.path));
  const pointer = found.pointers.find(isInScope);
  if (pointer)
    throw new AssetError(
      'lfs_pointer',
      `${pointer} is a Git LFS pointer, and may hold a reference. Run "git lfs pull".`,
    );
  const binary = users.find(({ kind }) => kind === 'binary')?.entry.path;
  if (binary)
    throw new AssetError('binary_asset', `${binary} holds a reference and is binary, so only Unity can edit it.`);
  return users;
}
