import { execFile, spawn, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { coreClrHost, ensureBuild } from '../stand-in/build.js';
import { buildOnce, cacheRoot } from '../stand-in/cache.js';
import { copyStandIn, coreClrVersion } from '../stand-in/install.js';
import { ensurePrefix, ensureToolchain, newestIn, partsOf, type ToolchainParts } from '../stand-in/toolchain.js';

const run = promisify(execFile);
const hookSource = path.join(import.meta.dirname, 'StartupHook.cs');
const versionOf = (program: string) => spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout?.trim();

const wineVersion = process.platform === 'linux' && process.arch === 'x64' ? versionOf('wine') : undefined;

export const hasWine = Boolean(wineVersion && versionOf('micromamba'));

/** Nothing else of this machine's environment reaches the Windows programs. */
export const wineEnv = (prefix: string, absent = '') => ({
  PATH: process.env.PATH,
  HOME: prefix,
  TMPDIR: prefix,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: prefix,
  WINEARCH: 'win64',
  WINEDEBUG: '-all',
  // A crash would otherwise wait in the debugger for good.
  WINEDLLOVERRIDES: `winedbg.exe,winemenubuilder.exe,mshtml${absent}=`,
});

/** Wine's services would keep a pipe open, so nothing is read. */
export async function runQuietly(env: NodeJS.ProcessEnv, program: string, ...args: string[]) {
  const [code] = await once(spawn(program, args, { env, stdio: 'ignore' }), 'exit');
  return code;
}

/** Windows Node and .NET. */
export const ensurePrograms = () =>
  ensurePrefix('windows', ['nodejs=22', 'dotnet-sdk=8.0.423'], ['--platform', 'win-64']);

/** An empty Windows 10, which each test file copies. */
export function ensureSystem() {
  return buildOnce(path.join(cacheRoot, 'wine', hash('sha256', wineVersion!).slice(0, 16)), async (draft) => {
    // With mscoree, Wine would offer to download its own Mono.
    const env = wineEnv(draft, ',mscoree');
    const codes = [
      await runQuietly(env, 'wine', 'wineboot', '--init'),
      await runQuietly(env, 'wine', 'winecfg', '-v', 'win10'),
    ];
    await runQuietly(env, 'wineserver', '--wait');
    // Debian's Wine notes there where its server's folder is. Each copy needs its own.
    await fs.remove(path.join(draft, 'wineserver'));
    if (codes.some(Boolean)) throw new Error(`Wine could not set up ${draft}. Is its 64-bit part installed?`);
  });
}

/** What Unity Hub would put at C:\Program Files\Unity, with the stand-in as its only Editor. */
export async function ensureUnityFolder() {
  const parts = partsOf(await ensureToolchain(''));
  const [build, programs] = await Promise.all([ensureBuild(parts), ensurePrograms()]);
  const dotnet = path.join(programs, 'dotnet');
  const sdk = newestIn(path.join(dotnet, 'sdk'));
  const inputs = [hookSource, import.meta.filename].map((file) => fs.readFileSync(file, 'utf8')).join();

  return buildOnce(path.join(build, `windows-${hash('sha256', inputs).slice(0, 16)}`), async (draft) => {
    const editor = path.join(draft, 'Hub/Editor', coreClrVersion, 'Editor');
    await copyStandIn(build, editor, coreClrVersion);
    await fs.copy(parts.netStandard, path.join(editor, 'Data/NetStandard'));
    const runtime = ['dotnet.exe', 'host', 'shared'];
    const roslyn = path.relative(dotnet, path.join(sdk, 'Roslyn/bincore'));
    for (const [name, files] of Object.entries({ NetCoreRuntime: runtime, DotNetSdk: [...runtime, roslyn] })) {
      await fs.ensureDir(path.join(editor, 'Data', name));
      await run('cp', ['-al', '--parents', ...files, path.join(editor, 'Data', name)], { cwd: dotnet });
    }
    await fs.writeFile(path.join(editor, 'Unity.exe'), await launcherFrom(sdk));
    await compileHook(parts, path.join(draft, 'StartupHook.dll'));
  });
}

/** The SDK's template marks the place for a program's name with the hash of "foobar". */
async function launcherFrom(sdk: string) {
  const launcher = await fs.readFile(path.join(sdk, 'AppHostTemplate/apphost.exe'));
  const mark = hash('sha256', 'foobar');
  launcher.write(coreClrHost.padEnd(mark.length, '\0'), launcher.indexOf(mark));
  return launcher;
}

function compileHook({ dotnet, roslyn, netStandard }: ToolchainParts, output: string) {
  const options = ['-noconfig', '-nostdlib+', '-target:library', `-r:${netStandard}/netstandard.dll`, `-out:${output}`];
  const env = { ...process.env, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };
  return run(dotnet, [path.join(roslyn, 'csc.dll'), ...options, hookSource], { env });
}
