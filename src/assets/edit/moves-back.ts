import fs from 'fs-extra';
import { isFile } from '../../common/files.js';
import { fold } from '../../common/fold.js';
import { stampOf, type Move } from '../../history/marks.js';
import { AssetError } from '../error.js';
import type { Project } from '../project/project.js';

/** The moves that take a task's moves back, and the paths at which something else is in the way. */
export function planMovesBack(project: Project, id: string, made: Move[]): { moves: Move[]; conflicts: string[] } {
  const [moves, conflicts]: [Move[], string[]] = [[], []];
  for (const move of made) {
    const [from, to] = [project.relativeAsGiven(move.to), project.relativeAsGiven(move.from)];
    const [source, target] = [project.fileOf(from), project.fileOf(to)];
    if (!fs.existsSync(source) && isFile(target)) continue;
    if (!isFile(source) || stampOf(source) !== move.stamp) conflicts.push(from);
    else if (!fs.existsSync(target)) moves.push({ from, to, stamp: move.stamp });
    else if (fold(from) !== fold(to)) conflicts.push(to);
    // Most disks find one file under both spellings.
    else throw new AssetError('not_revertible', `'${id}' changed the letter case of a name. Revert it in the Editor.`);
  }
  return { moves, conflicts };
}
