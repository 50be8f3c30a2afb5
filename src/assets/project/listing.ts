import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { readTextFile } from '../../common/text.js';
import { attempt, listFolder } from '../../common/files.js';

/** A file or folder, by the path that Unity gives it and by its place on disk. */
export interface Entry {
  path: string;
  file: string;
  isFolder: boolean;
  /** Present for a version that is not the one on disk. */
  read?: () => Buffer;
}

const dependencies = z.optional(z.record(z.string(), z.unknown()));
const packageSchema = z.object({ name: z.optional(z.string()), dependencies });

export function isImported(name: string): boolean {
  return !/^\.|~$|^cvs$|\.tmp$/i.test(name);
}

/** What Unity imports under a folder. Links are followed, each folder once. */
export function listEntries(folder: string, as: string, entries: Entry[] = [], seen = new Set<string>()): Entry[] {
  const real = attempt(() => fs.realpathSync.native(folder));
  if (!real || seen.has(real)) return entries;
  seen.add(real);
  const items = attempt(() => fs.readdirSync(folder, { withFileTypes: true })) ?? [];
  for (const item of items.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const file = folder + path.sep + item.name;
    const kind = item.isSymbolicLink() ? attempt(() => fs.statSync(file)) : item;
    if (!isImported(item.name) || !(kind?.isFile() || kind?.isDirectory())) continue;
    const entry = { path: `${as}/${item.name}`, file, isFolder: kind.isDirectory() };
    entries.push(entry);
    if (entry.isFolder) listEntries(file, entry.path, entries, seen);
  }
  return entries;
}

/** The packages that are not in the project's own folders, and whether any of them is not on this disk. */
export function outsidePackages(root: string): { folders: Map<string, string>; areAllHere: boolean } {
  const read = (...parts: string[]): z.infer<typeof packageSchema> | undefined =>
    attempt(() => packageSchema.parse(JSON.parse(readTextFile(path.join(...parts)))));
  const within = (folder: string): string[] => listFolder(folder).map((name) => path.join(folder, name));
  const packages = path.join(root, 'Packages');
  const manifest = read(packages, 'manifest.json');
  const local = Object.values(manifest?.dependencies ?? {})
    .filter((version): version is string => typeof version === 'string' && version.startsWith('file:'))
    .map((version) => path.resolve(packages, version.slice('file:'.length)));

  const wanted = Object.keys({ ...manifest?.dependencies, ...read(packages, 'packages-lock.json')?.dependencies });
  const present = new Set<string>();
  const folders = new Map<string, string>();
  for (const folder of [...within(packages), ...local, ...within(path.join(root, 'Library', 'PackageCache'))]) {
    const { name, dependencies } = read(folder, 'package.json') ?? {};
    if (!name || present.has(name)) continue;
    present.add(name);
    wanted.push(...Object.keys(dependencies ?? {}));
    if (path.dirname(folder) !== packages) folders.set(name, folder);
  }
  // Without a manifest, Unity 2018 and later add default packages.
  const version = attempt(() => readTextFile(path.join(root, 'ProjectSettings', 'ProjectVersion.txt')));
  const isListKnown = manifest !== undefined || /m_EditorVersion: ([345]|2017)\./.test(version ?? '');
  const isHere = (name: string): boolean => present.has(name) || /^com\.unity\.(modules|feature)\./.test(name);
  return { folders, areAllHere: isListKnown && wanted.every(isHere) };
}
