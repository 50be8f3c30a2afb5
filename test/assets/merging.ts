import os from 'node:os';
import { Merge } from '../../src/assets/merge/merge.js';
import { Library } from '../../src/assets/objects/graph.js';
import { Project } from '../../src/assets/project/project.js';
import { cli } from '../support/fixtures.js';
import { newRepository } from './git.js';
import { scene, scenePath as path } from './project.js';

type Change = (text: string) => string;

/** Outside any project. With `take`, every decision goes to that side. */
export function mergeTexts(versions: Record<'base' | 'ours' | 'theirs', string>, take?: 'ours' | 'theirs') {
  const library = new Library(new Project(`${os.tmpdir()}/no project`));
  return new Merge(versions, { library, entry: { path, file: path, isFolder: false } }).run(() => take);
}

/** A project in the middle of `git merge`, or just after it. */
export async function merging(
  ours: Change,
  theirs: Change,
  {
    attributes = '*.unity merge=binary',
    withDriver = false,
    ourFiles = {} as Record<string, string>,
    prepare = (() => undefined) as (project: ReturnType<typeof newRepository>) => unknown,
  } = {},
) {
  const project = newRepository();
  if (withDriver) await cli(['asset', 'setup-git'], { cwd: project.root });
  project.write('.gitattributes', attributes);
  prepare(project);
  project.git('add', '--renormalize', '.');
  project.commit();
  project.git('checkout', '-b', 'other');
  project.write(path, theirs(scene));
  project.commit();
  project.git('checkout', 'main');
  for (const [name, content] of Object.entries({ ...ourFiles, [path]: ours(scene) })) project.write(name, content);
  project.commit();
  return { ...project, status: project.git('merge', 'other', '-m', 'Merge').status };
}
