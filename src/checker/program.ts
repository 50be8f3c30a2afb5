import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { attempt, isFile, listFolder, messageOf } from '../common/files.js';
import { packageRoot } from '../common/package-root.js';
import { decodeText, readTextFile } from '../common/text.js';
import { packageFolder } from '../editor/package-source.js';
import { readFiles, shippedPackage } from '../editor/shipped.js';
import { versionIn } from '../editor/versions.js';
import { Refusal } from '../queue/refusal.js';
import type { Tools } from './tools.js';

export interface Program {
  dll: string;
  runtimeConfig: string;
}

/** The program that CompilerBuild.cs builds, under the same name, so that neither side builds what the other has. */
export async function ensureProgram(project: string, tools: Tools): Promise<Program> {
  const sources = await sourcesFor(project);
  const version = attempt(() => readTextFile(path.join(project, 'ProjectSettings/ProjectVersion.txt')));
  const inputs = [...sources.values(), tools.roslyn, versionIn(version ?? '')];
  const name = hash('sha256', inputs.join('\n')).slice(0, 12);
  return build(path.join(project, 'Library/DSHUnityBridge/Compiler', name), sources, tools);
}

/** From the project's own copy of the package, or from this host's where it has none with a checker. */
async function sourcesFor(project: string): Promise<Map<string, string>> {
  const installed = packageFolder(project);
  const hasChecker = isFile(path.join(installed, 'Compiler~/Checking/Checker.cs'));
  const files = await (hasChecker ? readFiles(installed) : shippedPackage(packageRoot()));
  const sources = [...files]
    .filter(([name]) => /^Compiler~\/.*\.cs$|^Editor\/Core\/NearNames\.cs$/.test(name))
    .map(([name, content]) => [path.normalize(name), decodeText(content)] as const);
  return new Map(sources.sort(([a], [b]) => (a < b ? -1 : 1)));
}

async function build(folder: string, sources: Map<string, string>, tools: Tools): Promise<Program> {
  const program = {
    dll: path.join(folder, 'Compiler.dll'),
    runtimeConfig: path.join(folder, 'Compiler.runtimeconfig.json'),
  };
  if (isFile(program.dll) && isFile(program.runtimeConfig)) return program;

  // Another host may be building it too.
  const draft = `${folder}.${process.pid}`;
  const references = [
    ...listFolder(tools.framework)
      .filter((name) => /^(System|Microsoft\.Win32|netstandard|mscorlib)\.(?!.*Native).*dll$/.test(name))
      .map((name) => path.join(tools.framework, name)),
    ...['Microsoft.CodeAnalysis.dll', 'Microsoft.CodeAnalysis.CSharp.dll'].map((name) => path.join(tools.roslyn, name)),
  ];
  const options = ['-nologo -nostdlib+ -optimize+ -warn:0 -langversion:10 -utf8output -out:Compiler.dll'];
  const lines = [
    ...options,
    ...references.map((file) => `-r:"${file}"`),
    ...[...sources.keys()].map((file) => `"${file}"`),
  ];
  for (const [file, text] of sources) fs.outputFileSync(path.join(draft, file), text);
  await fs.outputFile(path.join(draft, 'build.rsp'), lines.join('\n'));
  try {
    const csc = ['exec', path.join(tools.roslyn, 'csc.dll'), '-noconfig', '@build.rsp'];
    await promisify(execFile)(tools.dotnet, csc, { cwd: draft, env: tools.env, windowsHide: true });
    await fs.ensureDir(folder);
    if (!isFile(program.runtimeConfig)) await fs.rename(path.join(draft, 'Compiler.dll'), program.dll);
  } catch (error) {
    const output = (error as { stdout?: string }).stdout?.slice(0, 2000) || messageOf(error);
    throw new Refusal('compiler_unavailable', `The Editor's Roslyn could not build the checker: ${output}`);
  } finally {
    await fs.remove(draft);
  }
  const config = fs.readJsonSync(path.join(tools.roslyn, 'csc.runtimeconfig.json')) as { runtimeOptions: object };
  const configProperties = {
    'System.GC.Server': false,
    'System.GC.Concurrent': false,
    'System.Runtime.TieredPGO': false,
  };
  fs.writeJsonSync(program.runtimeConfig, { runtimeOptions: { ...config.runtimeOptions, configProperties } });
  return program;
}
