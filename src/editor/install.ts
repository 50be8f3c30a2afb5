import { hash } from 'node:crypto';
import { createRequire } from 'node:module';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { readJson } from '../queue/files.js';

export const packageName = 'com.dsh.unity-bridge';

// Unity ignores files whose names start with a dot.
const receiptName = '.installed.json';
const receiptSchema = z.record(z.string(), z.string());
const task = { id: '', command: 'install' };

type Hashes = Record<string, string>;

/** Copies the Editor package into a project, or brings its copy up to date. `force` overwrites edited files. */
export async function installPackage(project: string, { force = false } = {}): Promise<Envelope> {
  const source = bundledPackage();
  const target = path.join(project, 'Packages', packageName);
  const wanted = await hashFiles(source);
  const present = await hashFiles(target);
  const installed = readJson(path.join(target, receiptName), receiptSchema) ?? {};

  const toWrite = Object.keys(wanted).filter((file) => present[file] !== wanted[file]);
  const toRemove = Object.keys(present).filter((file) => file in installed && !(file in wanted));
  // Unity rewrites .meta files by itself.
  const edited = [...toWrite, ...toRemove].filter(
    (file) => file in present && present[file] !== installed[file] && !file.endsWith('.meta'),
  );
  if (edited.length > 0 && !force) {
    const message = `${target} has files that were edited, or copied there by hand. Pass --force to overwrite them.`;
    return failure(task, {
      code: 'unsaved_changes',
      message,
      files: edited.slice(0, 20),
    });
  }

  for (const file of toRemove) await fs.remove(path.join(target, file));
  for (const file of toWrite) await fs.outputFile(path.join(target, file), await fs.readFile(path.join(source, file)));
  await fs.outputJson(path.join(target, receiptName), wanted, { spaces: 2 });
  const changed = toWrite.length + toRemove.length > 0;
  const state = Object.keys(present).length === 0 ? 'installed' : changed ? 'updated' : 'up to date';
  return success(task, { path: target, state });
}

function bundledPackage(): string {
  const manifest = createRequire(import.meta.filename).resolve('dsh-unity-bridge/package.json');
  return path.join(path.dirname(manifest), 'unity-package');
}

/** Line endings do not count, since git changes them on Windows. */
async function hashFiles(folder: string): Promise<Hashes> {
  const hashes: Hashes = {};
  const names = (await fs.pathExists(folder)) ? await fs.readdir(folder, { recursive: true, encoding: 'utf8' }) : [];
  for (const name of names.map((entry) => entry.replaceAll(path.sep, '/')).sort()) {
    const file = path.join(folder, name);
    if (name !== receiptName && (await fs.stat(file)).isFile())
      hashes[name] = hash('sha256', (await fs.readFile(file, 'utf8')).replaceAll('\r\n', '\n')).slice(0, 16);
  }
  return hashes;
}
