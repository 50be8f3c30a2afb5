import { spawnSync } from 'node:child_process';
import { newProject } from './project.js';

/** A small project whose files are all in a first commit on main. */
export function newRepository(...args: Parameters<typeof newProject>) {
  const project = newProject(...args);
  const git = (...words: string[]) => spawnSync('git', words, { cwd: project.root, encoding: 'utf8' });
  const commit = () => {
    git('add', '-A');
    git('commit', '--allow-empty', '-m', 'Change');
  };
  git('init', '-b', 'main');
  const settings = ['[user]', 'name = Test', 'email = test@example.com', '[commit]', 'gpgsign = false'];
  project.write('.git/config', [project.read('.git/config'), ...settings, '[core]', 'autocrlf = false\n'].join('\n'));
  commit();
  const edit = (name: string, ...swaps: [string | RegExp, string][]) =>
    project.write(
      name,
      swaps.reduce((text, [from, to]) => {
        if (text.replace(from, to) === text) throw new Error(`${name} has no ${from}`);
        return text.replace(from, to);
      }, project.read(name)),
    );
  return { ...project, git, commit, edit };
}
