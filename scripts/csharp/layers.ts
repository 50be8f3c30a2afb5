import { execFile, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { editorDll, engineDll, ensureBuild, testFramework } from '../../test/stand-in/build.js';
import { buildOnce, cacheRoot } from '../../test/stand-in/cache.js';
import { newestIn, type ToolchainParts } from '../../test/stand-in/toolchain.js';

const source = path.join(import.meta.dirname, 'LayerCheck.cs');

/** Minimal images have no ICU, without which .NET does not start. */
export const dotnetEnv = {
  ...process.env,
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  DOTNET_NOLOGO: '1',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
};

/** Compiles each layer of an Editor folder with only those below it. */
export async function checkLayers(parts: ToolchainParts, editorFolder: string) {
  const [program, standIn] = await Promise.all([buildProgram(parts), ensureBuild(parts)]);
  const runtime = ['--runtimeconfig', path.join(parts.roslyn, 'csc.runtimeconfig.json')];
  const unity = [engineDll, editorDll, `${testFramework}/nunit.framework.dll`].map((dll) => path.join(standIn, dll));
  const standard = path.join(parts.netStandard, 'netstandard.dll');
  const args = [editorFolder, path.join(standIn, testFramework), standard, ...unity];
  return spawnSync(parts.dotnet, ['exec', ...runtime, program, ...args], { env: dotnetEnv, encoding: 'utf8' });
}

async function buildProgram({ dotnet, dotnetRoot, roslyn }: ToolchainParts): Promise<string> {
  const key = hash('sha256', roslyn + (await fs.readFile(source, 'utf8'))).slice(0, 16);
  const folder = await buildOnce(path.join(cacheRoot, 'layer-check', key), async (draft) => {
    const libraries = ['Microsoft.CodeAnalysis.dll', 'Microsoft.CodeAnalysis.CSharp.dll'];
    for (const name of libraries) await fs.copy(path.join(roslyn, name), path.join(draft, name));
    const framework = newestIn(path.join(dotnetRoot, 'shared/Microsoft.NETCore.App'));
    const system = (await fs.readdir(framework)).filter((name) => /^System\.(?!.*Native).*dll$/.test(name));
    const references = [...libraries, ...system.map((name) => path.join(framework, name))];
    const args = ['-nologo', '-noconfig', '-out:LayerCheck.dll', ...references.map((file) => `-r:${file}`), source];
    await promisify(execFile)(dotnet, [path.join(roslyn, 'csc.dll'), ...args], { cwd: draft, env: dotnetEnv });
  });
  return path.join(folder, 'LayerCheck.dll');
}
