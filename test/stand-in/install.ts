import path from 'node:path';
import fs from 'fs-extra';
import { editorDll, engineDll, ensureBuild, hostExe, testFramework } from './build.js';
import { buildOnce, cacheRoot } from './cache.js';
import { ensureToolchain, partsOf, type ToolchainParts } from './toolchain.js';

/** Where Unity keeps its compiler: `classic` up to 6000.4, `resources` on macOS from 6000.3, `sdk` from 6000.5. */
export type Layout = 'classic' | 'resources' | 'sdk';

export interface Install {
  unityPath: string;
  hubRoot: string;
}

export const defaultVersion = '2022.3.62f3';

// Unity's 4.8 profile includes .NET Standard 2.1. Among Mono's profiles, only the class libraries themselves do.
const frameworkLibraries = [
  ...['mscorlib', 'Microsoft.CSharp', 'System', 'System.ComponentModel.Composition', 'System.Core', 'System.Data'],
  ...['System.Data.DataSetExtensions', 'System.Drawing', 'System.IO.Compression', 'System.IO.Compression.FileSystem'],
  ...['System.Net.Http', 'System.Numerics', 'System.Numerics.Vectors', 'System.Runtime.Serialization'],
  ...['System.Transactions', 'System.Xml', 'System.Xml.Linq'],
];

// Unity outlives an exception that ends a thread. It also logs it, which this policy gives no way to do.
const hostConfig = '<configuration><runtime><legacyUnhandledExceptionPolicy enabled="1"/></runtime></configuration>\n';

const shellQuoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function launcher(mono: string): string {
  return `#!/usr/bin/env bash
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
[ -n "$STAND_IN_HOME" ] || export STAND_IN_HOME=${shellQuoted(path.join(cacheRoot, 'stand-in/home'))}
exec -a "$0" ${shellQuoted(mono)} --debug "$(dirname "$0")/Data/StandIn/${hostExe}" "$@"
`;
}

function toolLinks(parts: ToolchainParts, layout: Layout): Record<string, string> {
  const links: Record<string, string> = {
    'MonoBleedingEdge/bin/mono': parts.mono,
    'UnityReferenceAssemblies/unity-4.8-api/Facades': path.join(parts.monoLibraries, 'Facades'),
  };
  for (const name of frameworkLibraries) {
    links[`UnityReferenceAssemblies/unity-4.8-api/${name}.dll`] = path.join(parts.monoLibraries, `${name}.dll`);
  }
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

/** Installs the stand-in as Unity Hub would. Every version and layout has a Hub folder of its own. */
export async function ensureInstall(options: { version?: string; layout?: Layout } = {}): Promise<Install> {
  const { version = defaultVersion, layout = 'classic' } = options;
  const parts = partsOf(await ensureToolchain());
  const build = await ensureBuild(parts);
  const hubRoot = await buildOnce(path.join(build, `hub-${version}-${layout}`), async (draft) => {
    const editor = path.join(draft, version, 'Editor');
    const tools = path.join(editor, 'Data', layout === 'resources' ? 'Resources/Scripting' : '');
    for (const [link, target] of Object.entries(toolLinks(parts, layout))) {
      await fs.ensureSymlink(target, path.join(tools, link));
    }
    for (const name of [engineDll, editorDll]) await copyAssembly(build, name, path.join(tools, 'Managed/UnityEngine'));
    await copyAssembly(build, hostExe, path.join(editor, 'Data/StandIn'));
    for (const name of [testFramework, 'Packages'])
      await fs.copy(path.join(build, name), path.join(editor, 'Data/StandIn', name));
    await fs.writeFile(path.join(editor, `Data/StandIn/${hostExe}.config`), hostConfig);
    await fs.writeFile(path.join(editor, 'Unity'), launcher(parts.mono), { mode: 0o755 });
  });
  return { hubRoot, unityPath: path.join(hubRoot, version, 'Editor/Unity') };
}
