import path from 'node:path';
import { isFile, listFolder } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';

const maxLevels = 32;

export function* foldersUpFrom(start: string): Generator<string> {
  let folder = path.resolve(start);
  for (let level = 0; level < maxLevels; level++) {
    yield folder;
    if (folder === path.dirname(folder)) return;
    folder = path.dirname(folder);
  }
}

function filesIn(folder: string, extension: string): string[] {
  const names = listFolder(folder).filter((name) => path.extname(name).toLowerCase() === extension);
  return names.filter((name) => !name.startsWith('._')).map((name) => path.join(folder, name));
}

function nearestProjectFiles(start: string): string[] {
  for (const folder of foldersUpFrom(start)) {
    const files = filesIn(folder, '.uproject');
    if (files.length > 0) return files;
  }
  return [];
}

export function isInUnrealProject(folder: string): boolean {
  return nearestProjectFiles(folder).length > 0;
}

export function nearestProject(folder: string): string | undefined {
  // Folders inside Content can be long to list, and hold no project.
  const content = [...foldersUpFrom(folder)].find((each) => path.basename(each) === 'Content');
  return (content && onlyOne(nearestProjectFiles(path.dirname(content)))) ?? onlyOne(nearestProjectFiles(folder));
}

/** `given` is a .uproject, or a folder with one. */
export function namedProject(given: string): string {
  const project = /\.uproject$/i.test(given) && isFile(given) ? given : onlyOne(filesIn(given, '.uproject'));
  if (!project) throw new Refusal('not_found', `${given} is no .uproject and holds none. Correct project, or omit it.`);
  return project;
}

function onlyOne(projects: string[]): string | undefined {
  if (projects.length <= 1) return projects[0];
  throw new Refusal('ambiguous_target', 'The folder has several .uproject files. Pass one as project.', { projects });
}

/** `/Game/A/B` for `Content/A/B.uasset`, and `/Name/A/B` for the same in the plugin Name. */
export function packageNameOf(file: string, project?: string): string | undefined {
  for (const folder of foldersUpFrom(path.dirname(file))) {
    if (path.basename(folder).toLowerCase() !== 'content') continue;
    const mount = mountOf(path.dirname(folder), project);
    if (mount) return `/${mount}/${withoutExtension(path.relative(folder, file)).replaceAll(path.sep, '/')}`;
  }
  return undefined;
}

function mountOf(owner: string, project?: string): string | undefined {
  if (project && path.relative(path.dirname(project), owner) === '') return 'Game';
  const [plugin] = filesIn(owner, '.uplugin');
  if (plugin) return path.parse(plugin).name;
  if (path.basename(path.dirname(owner)).toLowerCase() === 'plugins') return path.basename(owner);
  return !project && filesIn(owner, '.uproject').length > 0 ? 'Game' : undefined;
}

export function withoutExtension(file: string): string {
  return file.replace(/\.(uasset|umap)$/i, '');
}
