import path from 'node:path';
import { attempt, isFile, listFolder } from '../common/files.js';
import { readTextFile } from '../common/text.js';
import { writtenAt } from '../editor/project.js';
import { Refusal } from '../queue/refusal.js';

/** The .NET host and the Roslyn of the Editor that last compiled a project. */
export interface Tools {
  /** The folder that holds them, and Unity's own libraries and source generators. */
  install: string;
  dotnet: string;
  framework: string;
  roslyn: string;
  env: NodeJS.ProcessEnv;
}

const engineLibrary = /"([^"\n]+)[/\\]+Managed[/\\]+UnityEngine[/\\]+UnityEngine\.CoreModule\.dll"/;

export function toolsOf(project: string): Tools {
  const named = lastInstall(project);
  if (!named)
    throw new Refusal(
      'never_compiled',
      'Library/ does not say how Unity compiles this project, as is so in a fresh clone. Open the project in Unity ' +
        'once. From then on it can be checked with the Editor closed too.',
    );
  const install = path.resolve(named).replace(/[/\\]Resources[/\\]Scripting$/, '');
  const found = toolsUnder(install);
  if (found) return found;
  throw new Refusal(
    'compiler_unavailable',
    `The Editor that last compiled this project is not at ${install} on this machine. Open the project in Unity, ` +
      'and send the check again.',
  );
}

/** As DotnetTools.cs finds them. */
export function toolsUnder(install: string): Tools | undefined {
  return [install, path.join(install, 'Resources/Scripting')]
    .flatMap((root) => [
      toolsIn(install, path.join(root, 'NetCoreRuntime'), path.join(root, 'DotNetSdkRoslyn')),
      toolsIn(
        install,
        path.join(root, 'DotNetSdk'),
        path.join(newestIn(path.join(root, 'DotNetSdk/sdk')), 'Roslyn/bincore'),
      ),
    ])
    .find((tools) => isFile(tools.dotnet) && isFile(path.join(tools.roslyn, 'csc.dll')));
}

/** Unity's response files name its libraries by their full paths. */
function lastInstall(project: string): string | undefined {
  const artifacts = path.join(project, 'Library/Bee/artifacts');
  const files = listFolder(artifacts)
    .filter((name) => /E(Dev)?(Dbg)?\.dag$/.test(name))
    .flatMap((dag) => listFolder(path.join(artifacts, dag)).map((name) => path.join(artifacts, dag, name)))
    .filter((file) => file.endsWith('.rsp'))
    .map((file) => ({ file, written: writtenAt(file) ?? 0 }))
    .sort((a, b) => b.written - a.written);
  for (const { file } of files) {
    const install = engineLibrary.exec(attempt(() => readTextFile(file)) ?? '')?.[1];
    if (install) return install;
  }
  return undefined;
}

function toolsIn(install: string, host: string, roslyn: string): Tools {
  return {
    install,
    dotnet: path.join(host, process.platform === 'win32' ? 'dotnet.exe' : 'dotnet'),
    framework: newestIn(path.join(host, 'shared/Microsoft.NETCore.App')),
    roslyn,
    // Otherwise a .NET that the user has installed captures the process.
    env: {
      ...process.env,
      DOTNET_ROOT: host,
      DOTNET_MULTILEVEL_LOOKUP: '0',
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
      DOTNET_EnableDiagnostics: '0',
    },
  };
}

function newestIn(folder: string): string {
  const versions = listFolder(folder).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return path.join(folder, versions.at(-1) ?? '');
}
