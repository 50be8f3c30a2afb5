import { execFile } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { succeeds } from '../../src/common/files.js';
import { cacheRoot } from './cache.js';

export interface Toolchain {
  mono: string;
  dotnet: string;
}

/** Where the parts that Unity ships with its Editor are found in a toolchain. */
export interface ToolchainParts extends Toolchain {
  dotnetRoot: string;
  roslyn: string;
  netStandard: string;
  monoLibraries: string;
}

const condaPackages = ['mono=6.12.0.199', 'dotnet-sdk=6.0'];
const prefix = path.join(cacheRoot, 'toolchain');
const cached: Toolchain = { mono: path.join(prefix, 'bin/mono'), dotnet: path.join(prefix, 'lib/dotnet/dotnet') };

const isInstalled = (folder: string): boolean => fs.existsSync(path.join(folder, '.installed'));

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const file = folders.map((folder) => path.join(folder, program)).find((candidate) => fs.existsSync(candidate));
  return file && fs.realpathSync(file);
}

export function newestIn(folder: string): string {
  const versions = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => /^\d/.test(name)) : [];
  return path.join(folder, versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1) ?? 'none');
}

export function partsOf({ mono, dotnet }: Toolchain): ToolchainParts {
  const dotnetRoot = path.dirname(dotnet);
  return {
    mono,
    dotnet,
    dotnetRoot,
    roslyn: path.join(newestIn(path.join(dotnetRoot, 'sdk')), 'Roslyn/bincore'),
    netStandard: path.join(dotnetRoot, 'packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1'),
    monoLibraries: path.resolve(mono, '../../lib/mono/4.5'),
  };
}

function isComplete(toolchain: Toolchain): boolean {
  return Object.values(partsOf(toolchain)).every((part) => fs.existsSync(part));
}

// A conda prefix has its own path written into it, so it cannot be built elsewhere and renamed.
async function withLock(lock: string, work: () => Promise<void>): Promise<void> {
  await fs.ensureDir(cacheRoot);
  for (;;) {
    try {
      await fs.symlink(String(process.pid), lock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (succeeds(() => process.kill(Number(fs.readlinkSync(lock)), 0))) await sleep(200);
      else await fs.remove(lock);
    }
  }
  try {
    await work();
  } finally {
    await fs.remove(lock);
  }
}

/** Installs conda-forge's packages into a folder of the user's cache, once, and returns that folder. */
export async function ensurePrefix(name: string, packages: string[], options: string[] = []): Promise<string> {
  const folder = path.join(cacheRoot, name);
  if (isInstalled(folder)) return folder;
  await withLock(`${folder}.lock`, async () => {
    if (isInstalled(folder)) return;
    console.error(`Installing ${packages.join(' and ')} into ${folder}. This happens once.`);
    await fs.remove(folder);
    const args = ['create', '-y', '-q', '-p', folder, '-c', 'conda-forge', ...options, ...packages];
    await promisify(execFile)('micromamba', args);
    await fs.ensureFile(path.join(folder, '.installed'));
  });
  return folder;
}

function present(): Toolchain | undefined {
  const mono = onPath('mono');
  const dotnet = onPath('dotnet');
  if (mono && dotnet && isComplete({ mono, dotnet })) return { mono, dotnet };
  return isInstalled(prefix) ? cached : undefined;
}

/** Why the stand-in cannot run on this machine, if it cannot. */
export function standInObstacle(): string | undefined {
  if (process.platform !== 'linux') return 'The stand-in Editor runs only on Linux, which may be WSL or a container.';
  if (present() || onPath('micromamba')) return undefined;
  return (
    'The stand-in Editor needs Mono 6.12 and a .NET SDK (6 or 8). Put `mono` and `dotnet` on PATH, ' +
    'or install micromamba, which then fetches both from conda-forge.'
  );
}

/** Finds Mono and a .NET SDK on PATH, or else installs them into the user's cache. `sdk` asks for that major version. */
export async function ensureToolchain(sdk?: string): Promise<Toolchain> {
  const obstacle = standInObstacle();
  if (obstacle) throw new Error(obstacle);
  if (!present()) await ensurePrefix(path.basename(prefix), condaPackages);
  const found = present()!;
  if (!sdk || path.basename(newestIn(path.resolve(found.dotnet, '../sdk'))).startsWith(`${sdk}.`)) return found;
  const folder = await ensurePrefix(`dotnet-${sdk}`, [`dotnet-sdk=${sdk}.0`]);
  return { ...found, dotnet: path.join(folder, 'lib/dotnet/dotnet') };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const obstacle = standInObstacle();
  if (obstacle) {
    console.error(obstacle);
    process.exitCode = 1;
  } else if (process.argv[2] !== '--check') console.log((await ensureToolchain(process.argv[2])).dotnet);
}
