import { homedir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';

export const cacheRoot = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'dsh-unity-bridge');

/** Fills a folder beside its final place and renames it, so that concurrent callers only ever see a whole one. */
export async function buildOnce(folder: string, fill: (draft: string) => Promise<void>): Promise<string> {
  if (await fs.pathExists(folder)) return folder;
  await fs.ensureDir(path.dirname(folder));
  const draft = await fs.mkdtemp(`${folder}.draft-`);
  try {
    await fill(draft);
    await fs.rename(draft, folder);
  } catch (error) {
    if (!(await fs.pathExists(folder))) throw error;
  } finally {
    await fs.remove(draft);
  }
  return folder;
}
