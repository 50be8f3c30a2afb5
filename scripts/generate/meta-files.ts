import { randomUUID } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';

export const packageFolder = path.resolve(import.meta.dirname, '../../unity-package');

/** What Unity imports from the package, and the .meta files that are there. */
export async function listPackage() {
  const names = (await fs.readdir(packageFolder, { recursive: true, encoding: 'utf8' }))
    .map((name) => name.replaceAll(path.sep, '/'))
    .filter((name) => !/~($|\/)|(^|\/)\./.test(name))
    .sort();
  return {
    assets: names.filter((name) => !name.endsWith('.meta')),
    metas: names.filter((name) => name.endsWith('.meta')),
  };
}

/** Unity ignores a file without a .meta in a package that is installed from git. */
export async function writeMetaFiles() {
  const { assets, metas } = await listPackage();
  for (const meta of metas) if (!assets.includes(meta.slice(0, -5))) await fs.remove(path.join(packageFolder, meta));
  for (const asset of assets.filter((name) => !metas.includes(`${name}.meta`))) {
    const file = path.join(packageFolder, asset);
    const folder = (await fs.stat(file)).isDirectory() ? 'folderAsset: yes\n' : '';
    // Not from the path: a file that has moved keeps the GUID of its old one.
    const guid = randomUUID().replaceAll('-', '');
    await fs.writeFile(`${file}.meta`, `fileFormatVersion: 2\nguid: ${guid}\n${folder}`);
  }
}
