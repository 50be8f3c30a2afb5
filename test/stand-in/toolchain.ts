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
const installed = path.join(prefix, '.installed');
const installLock = `${prefix}.lock`;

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

const lockHolderIsAlive = (): boolean => succeeds(() => process.kill(Number(fs.readlinkSync(installLock)), 0));

// A conda prefix has its own path written into it, so it cannot be built elsewhere and renamed.
async function withInstallLock(work: () => Promise<void>): Promise<void> {
  await fs.ensureDir(cacheRoot);
  for (;;) {
    try {
      await fs.symlink(String(process.pid), installLock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (lockHolderIsAlive()) await sleep(200);
      else await fs.remove(installLock);
    }
  }
  try {
    await work();
  } finally {
    await fs.remove(installLock);
  }
}

async function install(): Promise<void> {
  console.error(`Installing ${condaPackages.join(' and ')} into ${prefix}. This happens once.`);
  await fs.remove(prefix);
  await promisify(execFile)('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...condaPackages]);
}

function present(): Toolchain | undefined {
  const mono = onPath('mono');
  const dotnet = onPath('dotnet');
  if (mono && dotnet && isComplete({ mono, dotnet })) return { mono, dotnet };
  return fs.existsSync(installed) ? cached : undefined;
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

/** Finds Mono and a .NET SDK on PATH, or else installs them into the user's cache. */
export async function ensureToolchain(): Promise<Toolchain> {
  const obstacle = standInObstacle();
  if (obstacle) throw new Error(obstacle);
  const found = present();
  if (found) return found;
  await withInstallLock(async () => {
    if (await fs.pathExists(installed)) return;
    await install();
    await fs.ensureFile(installed);
  });
  return cached;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const obstacle = standInObstacle();
  if (obstacle) {
    console.error(obstacle);
    process.exitCode = 1;
  } else if (process.argv[2] !== '--check') console.log((await ensureToolchain()).dotnet);
}
