import path from 'node:path';
import fs from 'fs-extra';
import { nanoid } from 'nanoid';
import { sidecarExtensions, sidecarsOf } from './project/locate.js';
import { withoutExtension } from './project/project.js';

export interface Backup {
  directory: string;
  files: string[];
}

export async function backUp(file: string, project: string): Promise<Backup> {
  const time = new Date()
    .toISOString()
    .replace(/[-:]|\..*/g, '')
    .replace('T', '-');
  const directory = path.join(path.dirname(project), 'Saved/DSHUEAssetsOperator/Backups', `${time}-${nanoid(8)}`);
  const files = [file, ...sidecarsOf(file)].map((each) => path.basename(each));
  await fs.ensureDir(directory);
  for (const name of files) await fs.copyFile(path.join(path.dirname(file), name), path.join(directory, name));
  return { directory, files };
}

/**
 * Puts the asset and its sidecars back, and says whether any had changed. What it replaces is kept in `rejected`,
 * since an open editor may have saved it.
 */
export async function restore(file: string, { directory }: Backup): Promise<boolean> {
  let hadChanged = false;
  for (const current of [file, ...sidecarExtensions.map((extension) => withoutExtension(file) + extension)]) {
    const name = path.basename(current);
    const [now, before] = await Promise.all([bytesOf(current), bytesOf(path.join(directory, name))]);
    if (now && before ? now.equals(before) : now === before) continue;
    hadChanged = true;
    if (now) await fs.outputFile(path.join(directory, 'rejected', name), now);
    await (before ? fs.writeFile(current, before) : fs.remove(current));
  }
  return hadChanged;
}

async function bytesOf(file: string): Promise<Buffer | undefined> {
  return (await fs.pathExists(file)) ? fs.readFile(file) : undefined;
}
