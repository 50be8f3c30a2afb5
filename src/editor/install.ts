import { hash } from 'node:crypto';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { readJson, succeeds } from '../common/files.js';
import { hasEarlierPackage, setEarlierPackageAside, whyEarlierSource } from './earlier-package.js';
import { packageFolder, packageSource } from './package-source.js';
import { copyCli, readFiles, shippedFolder, shippedPackage } from './shipped.js';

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

export type PackageState = Comparison['state'] | 'managed by Unity' | 'of dsh-unity-2022';

/** Copies the Editor package and the CLI into a project, or updates them. `force` overwrites edited files. */
export async function installPackage(project: string, { force = false } = {}): Promise<Envelope> {
  const root = shippedFolder();
  if (!root) {
    const message = "The project's copy of the CLI has no package to install. Run install from the plugin or from npm.";
    return failure(task, { code: 'not_found', message });
  }
  const { managed, fault } = force ? {} : packageSource(project);
  const obstacle = fault ?? whyEarlierSource(managed);
  if (obstacle) return failure(task, { code: 'invalid_state', message: `Nothing was installed. ${obstacle}` });
  await copyCli(root, project);
  const files = await shippedPackage(root);
  const earlier = hasEarlierPackage(project) && { earlierCopy: await setEarlierPackageAside(project) };
  const { target, wanted, toWrite, toRemove, edited, state } = await compare(project, files);
  // A copy in Packages/ would silently take the place of the version that the project has chosen.
  if (state === 'missing' && managed) return success(task, { state: 'managed by Unity', source: managed, ...earlier });
  if (state === 'edited' && !force) {
    const message = `${target} has files that were edited, or copied there by hand. Pass --force to overwrite them.`;
    return failure(task, { code: 'unsaved_changes', message, files: edited.slice(0, 20) });
  }

  for (const file of toRemove) await fs.remove(path.join(target, file));
  // Unity takes a folder for a package once it has a package.json.
  for (const file of toWrite.sort((a, b) => Number(a === 'package.json') - Number(b === 'package.json')))
    await fs.outputFile(path.join(target, file), files.get(file) ?? '');
  for (const file of toRemove) removeEmptyFolders(path.dirname(path.join(target, file)));
  const receipt = path.join(target, receiptName);
  if (!isDeepStrictEqual(readJson(receipt, receiptSchema), wanted)) await fs.outputJson(receipt, wanted, { spaces: 2 });
  return success(task, {
    path: target,
    state: state === 'missing' ? 'installed' : state === 'up to date' ? state : 'updated',
    ...earlier,
  });
}

export async function packageState(project: string): Promise<PackageState> {
  if (hasEarlierPackage(project)) return 'of dsh-unity-2022';
  const root = shippedFolder();
  const { state } = await compare(project, root ? await shippedPackage(root) : undefined);
  const { managed } = state === 'missing' ? packageSource(project) : {};
  return whyEarlierSource(managed) ? 'of dsh-unity-2022' : managed ? 'managed by Unity' : state;
}

/** Without shipped files, what was last installed is taken to be current. */
async function compare(project: string, shipped: Map<string, Buffer> | undefined): Promise<Comparison> {
  const target = packageFolder(project);
  const present = hashFiles(await readFiles(target));
  const installed = readJson(path.join(target, receiptName), receiptSchema) ?? {};
  const wanted = shipped ? hashFiles(shipped) : installed;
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
  if (succeeds(() => fs.rmdirSync(folder))) removeEmptyFolders(path.dirname(folder));
}

/** Line endings and byte order marks do not count, since git and editors change them on Windows. */
function hashFiles(files: Map<string, Buffer>): Hashes {
  const hashOf = (bytes: Buffer): string =>
    hash('sha256', new TextDecoder().decode(bytes).replaceAll('\r\n', '\n')).slice(0, 16);
  return Object.fromEntries(
    [...files].flatMap(([name, bytes]) => (name === receiptName ? [] : [[name, hashOf(bytes)]])),
  );
}
