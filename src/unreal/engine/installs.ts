import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod/mini';
import { readTextFile } from '../../common/text.js';
import { thisMachine, type Machine } from '../../editor/machine.js';
import { attempt, isFile, listFolder, messageOf } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import { foldersUpFrom } from '../project/project.js';

export interface UnrealMachine extends Machine {
  /** The text of `reg query KEY /s`. */
  queryRegistry: (key: string) => Promise<string>;
}

/** `id` is what a project's EngineAssociation holds: a version, or the GUID of a source build. */
type Install = [id: string, root: string];

const launcherSchema = z.object({
  InstallationList: z.array(z.object({ AppName: z.string(), InstallLocation: z.string() })),
});
const projectSchema = z.object({ EngineAssociation: z.optional(z.string()) });

/** The editor's executable. It is never one of another version than was asked for. */
export async function findEngine(
  { engine, project, cwd = '.' }: { engine?: string; project?: string; cwd?: string },
  machine = withRegistry(),
): Promise<string> {
  const given = engine && path.resolve(cwd, engine);
  const atPath = given && (isFile(given) && isEditorName(given) ? given : editorIn(given, machine));
  if (atPath) return atPath;

  const wanted = engine ?? (project && associationOf(project));
  const folders = project ? [...foldersUpFrom(path.dirname(project))] : [];
  // A project beside an engine's source has no association, or the path to it.
  const roots = wanted ? folders.slice(0, engine ? 0 : 1).map((folder) => path.resolve(folder, wanted)) : folders;
  const beside = roots.map((root) => editorIn(root, machine)).find(Boolean);
  if (beside) return beside;

  const installs = (await listInstalls(machine))
    .map(([id, root]) => ({ id, editor: editorIn(root, machine) }))
    .filter(({ editor }) => editor);
  const matching = installs.filter(({ id }) => !wanted || plainId(id) === plainId(wanted));
  const [editor, other] = new Set(matching.map((install) => install.editor));
  if (editor && (wanted || !other)) return editor;
  const installed = [...new Set(installs.map(({ id }) => id))].join(', ') || 'none';
  const cause = wanted ? `Unreal Engine ${wanted} was not found` : 'No project names an engine';
  throw new Refusal('no_engine', `${cause} (installed: ${installed}). Pass engine: its folder or its executable.`);
}

function withRegistry(): UnrealMachine {
  const queryRegistry = (key: string): Promise<string> =>
    promisify(execFile)('reg.exe', ['query', key, '/s'], { windowsHide: true, timeout: 5000 }).then(
      ({ stdout }) => stdout,
      () => '',
    );
  return { ...thisMachine(), queryRegistry };
}

/** The parameter comes from a model, and must not be a way to start any program. */
function isEditorName(file: string): boolean {
  return /^(Unreal|UE4)Editor[\w-]*(\.exe)?$/i.test(path.basename(file));
}

function editorIn(root: string, { platform }: UnrealMachine): string | undefined {
  const files = ['UnrealEditor', 'UE4Editor'].flatMap((name) => {
    if (platform === 'win32') return [`Win64/${name}-Cmd.exe`];
    if (platform === 'darwin') return [`Mac/${name}-Cmd`, `Mac/${name}.app/Contents/MacOS/${name}`];
    return [`Linux/${name}-Cmd`, `Linux/${name}`];
  });
  return ['Engine', '.'].flatMap((up) => files.map((file) => path.join(root, up, 'Binaries', file))).find(isFile);
}

async function listInstalls(machine: UnrealMachine): Promise<Install[]> {
  const { platform, home, env } = machine;
  if (platform === 'win32')
    return [
      ...(await registryInstalls(machine)),
      ...launcherInstalls(path.join(env.ProgramData ?? 'C:\\ProgramData', 'Epic')),
      ...folderInstalls(path.join(env.ProgramFiles ?? 'C:\\Program Files', 'Epic Games')),
    ];
  const settings = path.join(home, platform === 'darwin' ? 'Library/Application Support/Epic' : '.config/Epic');
  const ini = attempt(() => readTextFile(path.join(settings, 'UnrealEngine', 'Install.ini'))) ?? '';
  return [
    ...pairs(ini, /^([^=[\r\n]+)=(.+)$/gm),
    ...launcherInstalls(settings),
    ...(platform === 'darwin' ? folderInstalls('/Users/Shared/Epic Games') : []),
  ];
}

async function registryInstalls({ queryRegistry }: UnrealMachine): Promise<Install[]> {
  const [builds = '', ...versions] = await Promise.all(
    [
      'HKCU\\Software\\Epic Games\\Unreal Engine\\Builds',
      'HKLM\\SOFTWARE\\EpicGames\\Unreal Engine',
      'HKLM\\SOFTWARE\\WOW6432Node\\EpicGames\\Unreal Engine',
    ].map(queryRegistry),
  );
  return [
    ...pairs(builds, /^ {4}(.+?) {4}REG_SZ {4}(.+)$/gm),
    ...pairs(versions.join('\n'), /\\([\d.]+)\r?\n(?: {4}.*\r?\n)*? {4}InstalledDirectory {4}REG_SZ {4}(.+)/g),
  ];
}

function launcherInstalls(settings: string): Install[] {
  const file = path.join(settings, 'UnrealEngineLauncher', 'LauncherInstalled.dat');
  const apps = attempt(() => launcherSchema.parse(JSON.parse(readTextFile(file))).InstallationList) ?? [];
  return apps.filter(({ AppName }) => AppName.startsWith('UE_')).map((app) => [app.AppName, app.InstallLocation]);
}

function folderInstalls(folder: string): Install[] {
  const names = listFolder(folder).filter((name) => name.startsWith('UE_'));
  return names.map((name) => [name, path.join(folder, name)]);
}

function pairs(text: string, pattern: RegExp): Install[] {
  return [...text.matchAll(pattern)].map(([, id = '', root = '']) => [id.trim(), root.trim()]);
}

function plainId(id: string): string {
  return id.toLowerCase().replace(/^ue_|[{}-]/g, '');
}

function associationOf(project: string): string | undefined {
  try {
    return projectSchema.parse(JSON.parse(readTextFile(project))).EngineAssociation;
  } catch (error) {
    throw new Refusal('no_engine', `${project} cannot be read: ${messageOf(error)}. Correct it, or pass engine.`);
  }
}
