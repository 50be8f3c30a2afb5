import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { attempt, ignoreFault, isFile } from '../../common/files.js';
import { stopIfCancelled } from '../call.js';
import { foldersUpFrom } from './project.js';

export interface Listing {
  files: string[];
  /** False if the search stopped at its limit. */
  isWhole: boolean;
}

const maxEntries = { project: 2_000_000, elsewhere: 50_000 };
const notContent = /^(saved|intermediate|binaries|deriveddatacache|source|library|node_modules)$/i;

/** The packages in a project's Content folder and in those of its plugins. */
export function listProject(project: string, signal?: AbortSignal): Promise<Listing> {
  const root = path.dirname(project);
  const isOwn = (name: string): boolean => /^(content|plugins)$/i.test(name);
  return list(root, maxEntries.project, signal, (name, depth) => depth > 0 || isOwn(name));
}

/** Nothing for a folder that is too wide to search: a drive, a home folder or what holds it, or an engine. */
export async function listWorkingDirectory(cwd: string, signal?: AbortSignal): Promise<Listing> {
  const isTooWide =
    cwd === path.dirname(cwd) ||
    [...foldersUpFrom(os.homedir())].some((folder) => path.relative(folder, cwd) === '') ||
    [...foldersUpFrom(cwd)].some(isEngineFolder) ||
    isEngineFolder(path.join(cwd, 'Engine'));
  return isTooWide ? { files: [], isWhole: true } : list(cwd, maxEntries.elsewhere, signal, () => true);
}

function isEngineFolder(folder: string): boolean {
  if (path.basename(folder).toLowerCase() !== 'engine') return false;
  return isFile(path.join(folder, 'Build', 'Build.version')) || fs.existsSync(path.join(folder, 'Binaries'));
}

/** A link is followed only where it stands for a Content folder or a plugin, so it cannot lead to a whole drive. */
async function list(
  root: string,
  limit: number,
  signal: AbortSignal | undefined,
  enters: (name: string, depth: number) => boolean,
): Promise<Listing> {
  const files: string[] = [];
  const folders = [{ folder: root, depth: 0, isContent: root.split(path.sep).includes('Content'), isLinked: false }];
  let seen = 0;
  for (const { folder, depth, isContent, isLinked } of folders) {
    stopIfCancelled(signal);
    if (seen > limit) return { files, isWhole: false };
    if (depth > 0 && isEngineFolder(path.join(folder, 'Engine'))) continue;
    const entries = (await fs.readdir(folder, { withFileTypes: true }).catch(ignoreFault)) ?? [];
    seen += entries.length;
    for (const entry of entries) {
      const { name } = entry;
      const inner = path.join(folder, name);
      if (name.startsWith('.')) continue;
      if (/\.(uasset|umap)$/i.test(name) && !entry.isDirectory()) files.push(inner);
      const isMount = entry.isSymbolicLink() && !isLinked && !isContent && isLinkedMount(inner);
      if (!(entry.isDirectory() || isMount) || !enters(name, depth) || (!isContent && notContent.test(name))) continue;
      const holdsContent = isContent || name.toLowerCase() === 'content';
      folders.push({ folder: inner, depth: depth + 1, isContent: holdsContent, isLinked: isLinked || isMount });
    }
  }
  return { files, isWhole: true };
}

function isLinkedMount(link: string): boolean {
  const target = attempt(() => fs.realpathSync(link));
  if (!target || target === path.dirname(target)) return false;
  return path.basename(link) === 'Content' || isFile(path.join(target, `${path.basename(link)}.uplugin`));
}
