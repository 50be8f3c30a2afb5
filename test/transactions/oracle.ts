import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import type { Editor, ProjectFiles } from '../support/editor.js';
import { plainSource, type Trial } from './scripts.js';

/** From Census.cs. A value starts with # for a number, ' for text, or @ for an instance id. */
export interface Entry {
  file: string;
  place: string;
  name: string;
  type: string;
  prefab: string;
  id: number;
  owner: number;
  isAsset: boolean;
  isDirty: boolean;
  paths: string[];
  values: string[];
  overrides: string[];
}

export interface Snapshot {
  objects: Entry[];
  /** Each file with its content, and each folder. */
  disk: Record<string, string>;
  scenes: string[];
  dirtyScenes: string[];
  activeScene: string;
  leftOpen: string;
  undo: string[];
  /** What was logged since the snapshot before. */
  errors: string[];
  /** After a run as project code: its result, or the type of its exception. */
  said: string;
  thrown: string;
}

export const folderMark = '(folder)';
const sources = path.join(import.meta.dirname, 'project');

export const projectFiles: ProjectFiles = {
  ...Object.fromEntries(
    fs
      .readdirSync(sources, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.cs'))
      .map((name) => [`Assets/Code/${name}`, fs.readFileSync(path.join(sources, name))]),
  ),
  'Assets/Code/Editor/Plain.cs': plainSource,
  'Assets/World/Note.txt': 'note',
  'Assets/World/Other.txt': 'other',
  'Assets/World/Box/Inner.txt': 'inner',
  'Assets/World/Icon.png': Buffer.from('89504e470d0a1a0a0000000d494844520000000400000004', 'hex'),
  'Packages/com.example.data/package.json': '{ "name": "com.example.data", "version": "1.0.0" }',
  'Packages/com.example.data/Data.txt': 'data',
};

function readDisk(project: string) {
  const disk: Snapshot['disk'] = {};
  for (const top of ['Assets/World', 'Packages/com.example.data', 'ProjectSettings'])
    for (const entry of fs.readdirSync(path.join(project, top), { recursive: true, withFileTypes: true })) {
      const file = path.join(entry.parentPath, entry.name);
      disk[path.relative(project, file)] = entry.isFile() ? fs.readFileSync(file, 'latin1') : folderMark;
    }
  return disk;
}

/** Has Oracle.cs act, and then takes a snapshot. To prepare is to reset without a look at the objects, so assets stay unloaded. */
export async function ask(
  editor: Editor,
  action: 'build' | 'prepare' | 'reset' | 'look' | 'run' | 'save' | 'reopen',
  trial?: Trial,
): Promise<Snapshot> {
  const [request, answer] = ['request', 'answer'].map((name) => path.join(editor.project, `Library/oracle-${name}`));
  fs.writeJsonSync(`${request}.draft`, { action, start: trial?.start ?? '', steps: trial?.steps.flat() ?? [] });
  fs.renameSync(`${request}.draft`, request);
  for (; !fs.existsSync(answer); await sleep(3)) {
    const dialog = await editor.dialog();
    if (dialog) throw new Error(`A dialog blocks the Editor: ${dialog.title} ${dialog.message}`);
  }
  const { fault, ...seen } = fs.readJsonSync(answer);
  fs.removeSync(answer);
  if (fault) throw new Error(`The oracle could not ${action}: ${fault}`);
  return { ...seen, leftOpen: `${seen.leftOpen}, progress ${await editor.progress()}`, disk: readDisk(editor.project) };
}

type Facts = Record<string, unknown>;

/** Every value by its object's place, so that objects which were loaded again still compare. */
export function valuesOf({ objects }: Snapshot): Facts {
  const places = new Map(objects.map((one) => [one.id, `${one.file}${one.place}`]));
  const facts: Facts = {};
  for (const one of objects) {
    const where = `${places.get(one.id)} ${one.type}`;
    facts[`${where} from`] = one.prefab;
    one.paths.forEach((name, at) => {
      const [, id, title] = /^@(\S+) (.*)/.exec(one.values[at]) ?? [];
      facts[`${where} ${name}`] = id
        ? (places.get(Number(id)) ?? (title || (id === '0' ? 'null' : 'missing')))
        : one.values[at];
    });
  }
  return facts;
}

export const overridesOf = ({ objects }: Snapshot): Facts =>
  Object.fromEntries(objects.map((one) => [`${one.file}${one.place} overrides`, one.overrides.join()]));

export const setupOf = ({ scenes, activeScene, leftOpen }: Snapshot): Facts => ({
  scenes: scenes.join(),
  activeScene,
  leftOpen,
});

export const unsavedOf = ({ dirtyScenes, objects }: Snapshot): Facts => ({
  dirtyScenes: dirtyScenes.join(),
  dirtyAssets: [...new Set(objects.filter((one) => one.isAsset && one.isDirty).map((one) => one.file))].join(),
});

/** The files, without the text of those that have random ids in them. */
export const plainFilesOf = ({ disk }: Snapshot): Facts =>
  Object.fromEntries(
    Object.entries(disk).map(([name, text]) => [name, /^(%YAML|fileFormat)/.test(text) ? 'YAML' : text]),
  );

export function differences(expected: Facts, found: Facts) {
  const shown = (value: unknown, other: unknown) => {
    const lines = String(value).split('\n');
    const others = String(other).split('\n');
    return lines.find((line, at) => line !== others[at]) ?? '(end)';
  };
  return [...new Set([...Object.keys(expected), ...Object.keys(found)])]
    .filter((key) => expected[key] !== found[key])
    .map((key) => `${key}: ${shown(found[key], expected[key])}, not ${shown(expected[key], found[key])}`);
}
