import { posix } from 'node:path';
import fs from 'fs-extra';
import type { Content } from '../../common/content.js';
import { AssetError } from '../error.js';
import type { Entry } from '../project/listing.js';
import type { Project } from '../project/project.js';
import { decode, guidIn, isMeta, isSerializedName, readBytes, readHead } from '../project/text.js';
import { isMedia, packedGuid } from '../project/users.js';
import { whyUnreadable } from '../yaml/asset.js';
import type { FileChange } from './plan.js';

/** Some disks keep times in steps of two seconds. */
const clockSlackMs = 2000;

/** The assets that are gone after these changes, by GUID. One that only moves is not among them. */
export function removedAssets(files: FileChange[]): Map<string, string> {
  const guidOf = (meta: Content | null): string => (meta && guidIn(decode(meta.toBuffer()))) ?? '';
  const metas = files.filter(({ path }) => isMeta(path));
  const removed = new Map(metas.map(({ path, before }) => [guidOf(before), ownerOf(path)]));
  for (const { after } of metas) removed.delete(guidOf(after));
  removed.delete('');
  return removed;
}

/** Refuses if a file that stays names one of them by its GUID or, in later code, by its class. */
export function requireUnused(project: Project, id: string, removed: Map<string, string>, files: FileChange[]): void {
  if (removed.size === 0) return;
  const restored = new Set(files.map(({ path }) => path));
  const scripts = [...removed.values()].filter((path) => isScript(path) && fs.existsSync(project.fileOf(path)));
  const classes = new Map(scripts.map((path) => [posix.parse(path).name, path]));
  const since = Math.min(...scripts.map((path) => fs.statSync(project.fileOf(path)).mtimeMs)) - clockSlackMs;
  const users = project.entries
    .filter(({ path, isFolder }) => !isFolder && !restored.has(path) && !isMedia(path))
    .flatMap((entry) => {
      const isLaterCode = isScript(entry.path) && fs.statSync(entry.file).mtimeMs >= since;
      const used = usedBy(entry, removed, isLaterCode ? classes : undefined);
      return used ? [{ user: ownerOf(entry.path), used }] : [];
    });
  if (!users[0]) return;
  const why = `${users[0].user} refers to ${users[0].used}, which would be gone`;
  throw new AssetError('revert_conflict', `'${id}' was not reverted: ${why}. Remove that reference first.`, {
    conflicts: [...new Set(users.map(({ user }) => user))].slice(0, 20),
  });
}

function usedBy(entry: Entry, byGuid: Map<string, string>, byClass?: Map<string, string>): string | undefined {
  const code = whyUnreadable(readHead(entry.file))?.code;
  if ((code === 'lfs_pointer' || code === 'binary_asset') && !isSerializedName(entry.path)) return undefined;
  if (code === 'lfs_pointer') return 'assets that cannot be told until Git LFS has fetched it, and so perhaps to one';
  const bytes = readBytes(entry.file);
  if (code === 'binary_asset') return [...byGuid].find(([guid]) => bytes.includes(packedGuid(guid)))?.[1];
  for (const [word] of decode(bytes).matchAll(byClass ? /[\p{L}\d_]+/gu : /\b[0-9a-f]{32}\b/gi)) {
    const used = byGuid.get(word.toLowerCase()) ?? byClass?.get(word);
    if (used) return used;
  }
  return undefined;
}

function isScript(path: string): boolean {
  return /\.cs$/i.test(path);
}

function ownerOf(path: string): string {
  return path.replace(/\.meta$/i, '');
}
