import path from 'node:path';
import { fold } from '../../common/fold.js';
import { nearest } from '../../common/near-names.js';
import { isFile, listFolder } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import type { ToolContext } from '../call.js';
import { listProject, listWorkingDirectory } from './content.js';
import { namedProject, nearestProject, packageNameOf, withoutExtension } from './project.js';

export interface Located {
  file: string;
  project?: string;
  /** From the file's place in its project or plugin, if it has one. */
  mountedAs?: string;
}

export const sidecarExtensions = ['.uexp', '.ubulk', '.uptnl'];

const maxListed = 10;

/** Finds the one file that a path, a package name or an asset's name stands for. */
export async function locate(
  params: { uasset: string; project?: string },
  { cwd = '.', signal }: ToolContext,
): Promise<Located> {
  const start = path.resolve(cwd);
  const named = params.project === undefined ? undefined : namedProject(path.resolve(start, params.project));
  const wanted = unwrap(params.uasset).replace(/\.(uexp|ubulk|uptnl)$/i, '');
  const direct = ['', '.uasset', '.umap'].map((extension) => path.resolve(start, wanted + extension)).find(isFile);
  const file = direct ? asOnDisk(direct) : await search(wanted, start, named, signal);
  const project = named ?? nearestProject(path.dirname(file));
  return { file, project, mountedAs: packageNameOf(file, project) };
}

/** `/Game/A/B` from `Blueprint'/Game/A/B.B_C'`. */
export function asPackageName(reference: string): string {
  return unwrap(reference).replace(/\.[^/]*$/, '');
}

export function sidecarsOf(file: string): string[] {
  return sidecarExtensions.map((extension) => withoutExtension(file) + extension).filter(isFile);
}

/** Windows and macOS find a file in any letter case, and the package's name is made of its path. Links stay. */
function asOnDisk(file: string): string {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  if (folder === file) return file;
  const names = listFolder(folder);
  const spelled = names.includes(name) ? name : names.find((each) => fold(each) === fold(name));
  return path.join(asOnDisk(folder), spelled ?? name);
}

function unwrap(reference: string): string {
  const quoted = /^(?:[\w./]*'"?(\/[^'"]*)"?'|"(.*)")$/.exec(reference.trim());
  return (quoted?.[1] ?? quoted?.[2] ?? reference.trim()).replaceAll('\\', '/');
}

async function search(wanted: string, cwd: string, named?: string, signal?: AbortSignal): Promise<string> {
  const project = named ?? nearestProject(cwd);
  const key = comparable(asPackageName(wanted));
  const name = path.posix.basename(key);
  const stemOf = (file: string): string => comparable(path.parse(file).name);
  const matches = (file: string): boolean =>
    stemOf(file) === name &&
    (key.startsWith('/')
      ? comparable(packageNameOf(file, named) ?? '') === key
      : comparable(withoutExtension(file)).endsWith(`/${key}`));

  // With a project named, a namesake in the working directory would be the wrong asset.
  const places = [
    ...(named ? [] : [() => listWorkingDirectory(cwd, signal)]),
    ...(project ? [() => listProject(project, signal)] : []),
  ];
  const seen = new Set<string>();
  for (const listPlace of places) {
    const { files, isWhole } = await listPlace();
    const found = files.filter(matches);
    if (found.length === 1 && isWhole) return found[0]!;
    if (found.length > 1) {
      const message = `${found.length} assets match ${wanted}. Give the path of one.`;
      throw new Refusal('ambiguous_target', message, { candidates: found.sort().slice(0, maxListed) });
    }
    for (const file of files) seen.add(file);
  }

  const near = nearest(name, seen, stemOf).map(
    (file) => (project && packageNameOf(file, project)) ?? path.relative(cwd, file),
  );
  const where = project ? `the content of ${project}` : `${cwd}, which is in no Unreal project`;
  const message = `No asset ${wanted} was found in ${where}. Give its full path, or pass project.`;
  throw new Refusal('not_found', message, near.length > 0 ? { near } : {});
}

function comparable(text: string): string {
  return fold(text).replaceAll('\\', '/');
}
