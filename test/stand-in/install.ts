import path from 'node:path';
import fs from 'fs-extra';
import { coreClrHost, editorDll, engineDll, ensureBuild, monoHost, testFramework } from './build.js';
import { buildOnce, cacheRoot } from './cache.js';
import { ensureToolchain, partsOf, type ToolchainParts } from './toolchain.js';

/** Where Unity keeps its compiler: `classic` up to 6000.4, `resources` on macOS from 6000.3, `sdk` from 6000.5. */
export type Layout = 'classic' | 'resources' | 'sdk';

export interface Install {
  unityPath: string;
  hubRoot: string;
}

export const coreClrVersion = '7000.0.0a16';

/** The version of every Editor for which a test names none. */
export const defaultVersion = process.env.STAND_IN_VERSION || '2022.3.62f3';

export const isCoreClr = (version = defaultVersion): boolean => version >= '7000';

/** The .NET SDK that a version ships. For the older ones it is the toolchain's own. */
export function sdkOf(version = defaultVersion): string | undefined {
  if (version >= '6000.7') return '10';
  return version >= '6000.5' ? '8' : undefined;
}

// Unity's 4.8 profile includes .NET Standard 2.1. Among Mono's profiles, only the class libraries themselves do.
const frameworkLibraries = [
  ...['mscorlib', 'Microsoft.CSharp', 'System', 'System.ComponentModel.Composition', 'System.Core', 'System.Data'],
  ...['System.Data.DataSetExtensions', 'System.Drawing', 'System.IO.Compression', 'System.IO.Compression.FileSystem'],
  ...['System.Net.Http', 'System.Numerics', 'System.Numerics.Vectors', 'System.Runtime.Serialization'],
  ...['System.Transactions', 'System.Xml', 'System.Xml.Linq'],
];

// Unity outlives an exception that ends a thread. It also logs it, which this policy gives no way to do.
const monoConfig = '<configuration><runtime><legacyUnhandledExceptionPolicy enabled="1"/></runtime></configuration>\n';

// It runs on any .NET from the one that it was compiled for.
const coreClrConfig = {
  runtimeOptions: {
    rollForward: 'Major',
    framework: { name: 'Microsoft.NETCore.App', version: '6.0.0' },
    configProperties: { 'System.GC.Concurrent': false },
  },
};

const shellQuoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function launcher(parts: ToolchainParts, version: string): string {
  const command = isCoreClr(version)
    ? `${shellQuoted(parts.dotnet)} "$(dirname "$0")/${coreClrHost}"`
    : `${shellQuoted(parts.mono)} --debug "$(dirname "$0")/Data/StandIn/${monoHost}"`;
  // .NET needs the system's cultures only where it runs the Editor itself.
  return `#!/usr/bin/env bash
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=${isCoreClr(version) ? 0 : 1}
[ -n "$STAND_IN_HOME" ] || export STAND_IN_HOME=${shellQuoted(path.join(cacheRoot, 'stand-in/home'))}
exec -a "$0" ${command} "$@"
`;
}

function monoLinks(parts: ToolchainParts): Record<string, string> {
  const links: Record<string, string> = {
    'MonoBleedingEdge/bin/mono': parts.mono,
    'UnityReferenceAssemblies/unity-4.8-api/Facades': path.join(parts.monoLibraries, 'Facades'),
  };
  for (const name of frameworkLibraries) {
    links[`UnityReferenceAssemblies/unity-4.8-api/${name}.dll`] = path.join(parts.monoLibraries, `${name}.dll`);
  }
  return links;
}

function dotnetLinks(parts: ToolchainParts, layout: Layout): Record<string, string> {
  const links: Record<string, string> = {};
  for (const name of fs.readdirSync(parts.netStandard).filter((file) => file.endsWith('.dll'))) {
    const folder = name === 'netstandard.dll' ? 'ref/2.1.0' : 'compat/2.1.0/shims/netstandard';
    links[`NetStandard/${folder}/${name}`] = path.join(parts.netStandard, name);
  }
  for (const host of layout === 'sdk' ? ['NetCoreRuntime', 'DotNetSdk'] : ['NetCoreRuntime']) {
    for (const name of ['dotnet', 'host', 'shared']) links[`${host}/${name}`] = path.join(parts.dotnetRoot, name);
  }
  const roslyn = layout === 'sdk' ? `DotNetSdk/${path.relative(parts.dotnetRoot, parts.roslyn)}` : 'DotNetSdkRoslyn';
  return { ...links, [roslyn]: parts.roslyn };
}

async function copyAssembly(build: string, name: string, folder: string): Promise<void> {
  for (const file of [name, `${path.parse(name).name}.pdb`]) {
    await fs.copy(path.join(build, file), path.join(folder, file));
  }
}

/** Copies the parts of an Editor that are the same on every system: all but .NET, Mono and the launcher. */
export async function copyStandIn(build: string, editor: string, version: string, tools = 'Data'): Promise<void> {
  const own = path.join(editor, 'Data/StandIn');
  for (const name of [engineDll, editorDll])
    await copyAssembly(build, name, path.join(editor, tools, 'Managed/UnityEngine'));
  for (const name of [testFramework, 'Packages']) await fs.copy(path.join(build, name), path.join(own, name));
  if (isCoreClr(version)) {
    await copyAssembly(path.join(build, 'CoreClr'), coreClrHost, editor);
    await fs.writeJson(path.join(editor, 'Unity.runtimeconfig.json'), coreClrConfig);
  } else {
    await copyAssembly(build, monoHost, own);
    await fs.writeFile(path.join(own, `${monoHost}.config`), monoConfig);
  }
}

/** Installs the stand-in as Unity Hub would. Every version and layout has a Hub folder of its own. */
export async function ensureInstall(options: { version?: string; layout?: Layout } = {}): Promise<Install> {
  const { version = defaultVersion, layout = version >= '6000.5' ? 'sdk' : 'classic' } = options;
  const usual = partsOf(await ensureToolchain());
  const build = await ensureBuild(usual);
  // SDK 10 no longer comes with .NET Standard.
  const parts = { ...partsOf(await ensureToolchain(sdkOf(version))), netStandard: usual.netStandard };
  const hubRoot = await buildOnce(path.join(build, `hub-${version}-${layout}`), async (draft) => {
    const editor = path.join(draft, version, 'Editor');
    const tools = layout === 'resources' ? 'Data/Resources/Scripting' : 'Data';
    const links = { ...dotnetLinks(parts, layout), ...(!isCoreClr(version) && monoLinks(parts)) };
    for (const [link, target] of Object.entries(links)) await fs.ensureSymlink(target, path.join(editor, tools, link));
    await copyStandIn(build, editor, version, tools);
    await fs.writeFile(path.join(editor, 'Unity'), launcher(parts, version), { mode: 0o755 });
  });
  return { hubRoot, unityPath: path.join(hubRoot, version, 'Editor/Unity') };
}
