import path from 'node:path';
import fs from 'fs-extra';
import { diffFiles } from '../../assets/diff/action.js';
import { setUpGit } from '../../assets/merge/setup.js';
import { findProject } from '../../editor/project.js';
import { success, type Envelope } from '../../queue/envelope.js';
import { textFlag, type Invocation } from './subcommand.js';

const name = { id: '', command: 'asset' };

export function setupGit(invocation: Invocation): Envelope {
  const { remove, 'dry-run': dryRun, json } = invocation.flags;
  // A desktop client starts git without the PATH of a terminal.
  const program = [process.execPath, fs.realpathSync(process.argv[1] ?? '')];
  const setup = setUpGit(textFlag(invocation, 'project') ?? '.', program, {
    remove: remove === true,
    dryRun: dryRun === true,
  });
  if (json) return success(name, { ...setup, removed: remove, dryRun });
  const done = remove
    ? 'git merges and diffs by line again.'
    : "git now merges and diffs Unity's files by object in this clone.";
  const planned = [
    `${setup.attributesFile}:`,
    ...setup.attributes,
    'git config:',
    ...Object.entries(setup.config).map((pair) => pair.join(' = ')),
  ];
  return success(name, { value: dryRun ? planned.join('\n') : done });
}

/** git passes a path and then the file, hash and mode of each side, and a new path after a rename. */
export function gitDiff([from = '', before = '', , oldMode, after = '', , newMode, to = from]: string[]): Envelope {
  if (before === '') return success(name, { value: `${from} is not merged yet.` });
  // A side that does not exist has no mode. Its file is /dev/null, which git's shell on Windows rewrites.
  if (oldMode === '.' || newMode === '.')
    return success(name, { value: `${oldMode === '.' ? 'created' : 'deleted'} ${to}` });
  const root = findProject(path.resolve(to)) ?? process.cwd();
  const answer = diffFiles(root, [before, after], { format: 'text', maxBytes: Infinity }, to);
  if (!answer.ok) return answer;
  const lines = [
    from !== to && `moved ${from} → ${to}`,
    (answer.result.text as string) || (from === to && `${to} was only saved again.`),
  ];
  return success(name, { value: lines.filter(Boolean).join('\n') });
}
