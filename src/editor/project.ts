import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';

/** The Unity project that holds a folder. A path that does not exist is in none: a typo must not reach a project. */
export function findProject(start: string): string | undefined {
  let folder = path.resolve(start);
  if (!fs.existsSync(folder)) return undefined;
  while (!['Assets', 'ProjectSettings'].every((name) => fs.existsSync(path.join(folder, name)))) {
    if (folder === path.dirname(folder))
      return fs.existsSync(path.join(start, 'Assets')) ? path.resolve(start) : undefined;
    folder = path.dirname(folder);
  }
  return folder;
}

/** One spelling for a folder, through links and letter case. */
export function canonical(folder: string): string {
  return attempt(() => fs.realpathSync.native(folder)) ?? path.resolve(folder);
}

export function writtenAt(file: string): number | undefined {
  return attempt(() => fs.statSync(file).mtimeMs);
}
