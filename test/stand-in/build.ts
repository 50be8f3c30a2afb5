import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { buildOnce, cacheRoot } from './cache.js';
import { ensureToolchain, newestIn, partsOf, type ToolchainParts } from './toolchain.js';

const sourceRoot = path.dirname(fileURLToPath(import.meta.url));

export const engineDll = 'UnityEngine.CoreModule.dll';
export const editorDll = 'UnityEditor.CoreModule.dll';
export const monoHost = 'Unity.exe';
export const coreClrHost = 'Unity.dll';
export const testFramework = 'com.unity.test-framework';

function sourcesIn(folder: string): string[] {
  const names = fs.readdirSync(path.join(sourceRoot, folder), { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /\.(cs|asmdef|json)$/.test(name))
    .map((name) => path.join(folder, name))
    .sort();
}

const hostSources = (runtime: string): string[] =>
  sourcesIn('Host').filter((file) => ['Host', runtime].includes(path.basename(path.dirname(file))));

function coreClrLibraries({ dotnetRoot }: ToolchainParts): string[] {
  const pack = path.join(newestIn(path.join(dotnetRoot, 'packs/Microsoft.NETCore.App.Ref')), 'ref');
  const files = fs.readdirSync(pack, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.dll')).map((file) => path.join(pack, file));
}

function hashOf(parts: ToolchainParts, files: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(parts));
  for (const file of files) hash.update(file).update(fs.readFileSync(path.join(sourceRoot, file)));
  return hash.digest('hex').slice(0, 16);
}

async function compile(parts: ToolchainParts, output: string, sources: string[], references: string[]): Promise<void> {
  const name = path.basename(output);
  const args = [
    path.join(parts.roslyn, 'csc.dll'),
    ...['-nologo', '-noconfig', '-nostdlib+', '-langversion:10', '-optimize+', '-unsafe+', '-deterministic'],
    '-debug:portable',
    `-target:${[monoHost, coreClrHost].includes(name) ? 'exe' : 'library'}`,
    `-out:${output}`,
    ...references.map((reference) => `-r:${reference}`),
    ...sources,
  ];
  const env = { ...process.env, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };
  try {
    const { stdout: warnings } = await promisify(execFile)(parts.dotnet, args, { cwd: sourceRoot, env });
    process.stderr.write(warnings);
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`The stand-in's ${name} does not compile:\n${stdout}${stderr}`, { cause: error });
  }
}

/** Compiles the stand-in into a cache folder that is named after its sources, and returns that folder. */
export async function ensureBuild(parts: ToolchainParts): Promise<string> {
  const folders = ['Host', 'Engine', 'Editor', 'TestFramework', 'Packages'];
  const inputs = ['build.ts', 'install.ts', ...folders.flatMap(sourcesIn)];
  return buildOnce(path.join(cacheRoot, 'stand-in/builds', hashOf(parts, inputs)), async (draft) => {
    const netStandard = path.join(parts.netStandard, 'netstandard.dll');
    const engine = path.join(draft, engineDll);
    const mono = ['mscorlib', 'System', 'Mono.Posix'].map((name) => `${parts.monoLibraries}/${name}.dll`);
    await compile(parts, engine, sourcesIn('Engine'), [netStandard]);
    await fs.ensureDir(path.join(draft, 'CoreClr'));
    await fs.copy(path.join(sourceRoot, 'TestFramework/Package'), path.join(draft, testFramework));
    await fs.copy(path.join(sourceRoot, 'Packages'), path.join(draft, 'Packages'));
    await Promise.all([
      compile(parts, path.join(draft, editorDll), sourcesIn('Editor'), [netStandard, engine]),
      compile(parts, path.join(draft, monoHost), hostSources('Mono'), mono),
      compile(parts, path.join(draft, 'CoreClr', coreClrHost), hostSources('CoreClr'), coreClrLibraries(parts)),
      compile(parts, path.join(draft, testFramework, 'nunit.framework.dll'), sourcesIn('TestFramework/NUnit'), [
        netStandard,
      ]),
    ]);
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    console.log(await ensureBuild(partsOf(await ensureToolchain())));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
