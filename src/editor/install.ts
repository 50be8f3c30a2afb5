import { hash } from 'node:crypto';
import { createRequire } from 'node:module';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { attempt, listFolder, readJson } from '../queue/files.js';

export const packageName = 'com.dsh.unity-bridge';

// Unity ignores files whose names start with a dot.
const receiptName = '.installed.json';
const receiptSchema = z.record(z.string(), z.string());
const task = { id: '', command: 'install' };

type Hashes = Record<string, string>;

interface Comparison {
  target: string;
  wanted: Hashes;
  toWrite: string[];
  toRemove: string[];
  edited: string[];
  state: 'missing' | 'outdated' | 'edited' | 'up to date';
}

export type PackageState = Comparison['state'] | 'managed by Unity';

/** Copies the Editor package into a project, or brings its copy up to date. `force` overwrites edited files. */
export async function installPackage(project: string, { force = false } = {}): Promise<Envelope> {
  const { target, wanted, toWrite, toRemove, edited, state } = await compare(project);
  // A copy in Packages/ would silently take the place of the version that the project has chosen.
  const source = state === 'missing' && !force ? managedSource(project) : undefined;
  if (source) return success(task, { state: 'managed by Unity', source });
  if (state === 'edited' && !force) {
    const message = `${target} has files that were edited, or copied there by hand. Pass --force to overwrite them.`;
    return failure(task, { code: 'unsaved_changes', message, files: edited.slice(0, 20) });
  }

  for (const file of toRemove) await fs.remove(path.join(target, file));
  // Unity takes a folder for a package once it has a package.json.
  for (const file of toWrite.sort((a, b) => Number(a === 'package.json') - Number(b === 'package.json')))
    await fs.outputFile(path.join(target, file), await fs.readFile(path.join(bundledPackage(), file)));
  for (const file of toRemove) removeEmptyFolders(path.dirname(path.join(target, file)));
  const receipt = path.join(target, receiptName);
  if (!isDeepStrictEqual(readJson(receipt, receiptSchema), wanted)) await fs.outputJson(receipt, wanted, { spaces: 2 });
  return success(task, {
    path: target,
    state: state === 'missing' ? 'installed' : state === 'up to date' ? state : 'updated',
  });
}

export async function packageState(project: string): Promise<PackageState> {
  const { state } = await compare(project);
  return state === 'missing' && managedSource(project) ? 'managed by Unity' : state;
}

/** Unity knows an embedded package by its package.json, whatever its folder is called. */
export function packageFolder(project: string): string {
  const packages = path.join(project, 'Packages');
  const isOurs = (name: string): boolean =>
    readJson(path.join(packages, name, 'package.json'), z.object({ name: z.string() }))?.name === packageName;
  return path.join(packages, listFolder(packages).find(isOurs) ?? packageName);
}

/** The git URL, path or version from which the Package Manager gets the package. */
function managedSource(project: string): string | undefined {
  const entry = <T>(file: string, schema: z.ZodMiniType<T>): T | undefined =>
    readJson(path.join(project, 'Packages', file), z.object({ dependencies: z.object({ [packageName]: schema }) }))
      ?.dependencies[packageName];
  // At a depth above 0 another package depends on it.
  const indirect = z.object({ version: z.string(), depth: z.number().check(z.positive()) });
  return entry('manifest.json', z.string()) ?? entry('packages-lock.json', indirect)?.version;
}

async function compare(project: string): Promise<Comparison> {
  const target = packageFolder(project);
  const [wanted, present] = await Promise.all([hashFiles(bundledPackage()), hashFiles(target)]);
  const installed = readJson(path.join(target, receiptName), receiptSchema) ?? {};
  // Unity rewrites .meta files by itself.
  const isMeta = (file: string): boolean => file.endsWith('.meta');
  const isCurrent = (file: string): boolean =>
    present[file] === wanted[file] || (isMeta(file) && file in present && installed[file] === wanted[file]);

  const toWrite = Object.keys(wanted).filter((file) => !isCurrent(file));
  const toRemove = Object.keys(present).filter((file) => file in installed && !(file in wanted));
  const changes = [...toWrite, ...toRemove];
  const edited = changes.filter((file) => file in present && present[file] !== installed[file] && !isMeta(file));
  const unedited = !('package.json' in present) ? 'missing' : changes.length > 0 ? 'outdated' : 'up to date';
  return { target, wanted, toWrite, toRemove, edited, state: edited.length > 0 ? 'edited' : unedited };
}

/** Unity would give a folder that is left over a new .meta file. */
function removeEmptyFolders(folder: string): void {
  if (attempt(() => (fs.rmdirSync(folder), true))) removeEmptyFolders(path.dirname(folder));
}

export function bundledVersion(): string {
  return (fs.readJsonSync(path.join(bundledPackage(), 'package.json')) as { version: string }).version;
}

function bundledPackage(): string {
  const manifest = createRequire(import.meta.filename).resolve('dsh-unity-bridge/package.json');
  return path.join(path.dirname(manifest), 'unity-package');
}

/** Line endings and byte order marks do not count, since git and editors change them on Windows. */
async function hashFiles(folder: string): Promise<Hashes> {
  const hashes: Hashes = {};
  const names = (await fs.pathExists(folder)) ? await fs.readdir(folder, { recursive: true, encoding: 'utf8' }) : [];
  for (const name of names.map((entry) => entry.replaceAll(path.sep, '/')).sort()) {
    const file = path.join(folder, name);
    if (name !== receiptName && (await fs.stat(file)).isFile())
      hashes[name] = hash('sha256', new TextDecoder().decode(await fs.readFile(file)).replaceAll('\r\n', '\n')).slice(
        0,
        16,
      );
  }
  return hashes;
}
