import path from 'node:path';
import fs from 'fs-extra';
import { Content, sha256OfFile } from '../../common/content.js';
import { attempt, isFile, succeeds } from '../../common/files.js';
import { HeldFileError, whenFree } from '../../common/held-files.js';
import type { Move } from '../../history/marks.js';
import { newTaskId } from '../../queue/ids.js';
import { errorOf } from '../../queue/refusal.js';
import { AssetError } from '../error.js';
import { ownFolders, type Project } from '../project/project.js';
import type { FileChange, Plan } from './plan.js';

export function contentOf(file: string): Content | null {
  return isFile(file) ? new Content(whenFree(file, () => fs.readFileSync(file))) : null;
}

/** Where a path leads, through links, even if its last parts do not exist yet. */
function realPath(file: string): string {
  const isAbsent = !fs.existsSync(file) && file !== path.dirname(file);
  return isAbsent ? path.join(realPath(path.dirname(file)), path.basename(file)) : fs.realpathSync.native(file);
}

export function isOwnFile(project: Project, file: string): boolean {
  const [top = '', ...rest] = path.relative(realPath(project.root), realPath(file)).split(path.sep);
  return ownFolders.includes(top) && rest.length > 0 && !rest.includes('.git');
}

/** Readers see the old content or the new, never a part. `isStillWanted` is asked at the last moment. */
export function replaceFile(file: string, content: Content, isStillWanted = (): void => {}): void {
  const target = realPath(file);
  // Unity does not import a name that starts with a dot.
  const staged = path.join(path.dirname(target), `.${newTaskId()}.tmp`);
  const mode = attempt(() => fs.statSync(target).mode);
  try {
    content.writeTo(staged);
    if (mode !== undefined) fs.chmodSync(staged, mode);
    whenFree(file, () => {
      isStillWanted();
      fs.renameSync(staged, target);
    });
  } finally {
    attempt(() => fs.unlinkSync(staged));
  }
}

/** Carries out all of a plan, or none of it, or else says what is left of the edit `id`. */
export function applyPlan(project: Project, { files, moves = [], folders }: Plan, id: string): void {
  const undo: { path: string; takeBack: () => void }[] = [];
  const made: string[] = [];
  const moved = new Set(files.map((file) => file.movedFrom));
  try {
    for (const folder of folders?.made.map((each) => project.fileOf(each)) ?? []) {
      if (fs.mkdirSync(folder, { recursive: true })) made.push(folder);
    }
    for (const move of moves) undo.push({ path: move.to, takeBack: applyMove(project, move) });
    for (const change of files)
      if (!moved.has(change.path)) undo.push({ path: change.path, takeBack: applyChange(project, change) });
  } catch (error) {
    const left = undo.reverse().filter(({ takeBack }) => !succeeds(takeBack, HeldFileError));
    for (const folder of made.reverse()) attempt(() => fs.rmdirSync(folder));
    throw left.length > 0
      ? partlyApplied(
          error,
          left.map((step) => step.path),
          id,
        )
      : error;
  }
  // A folder that someone has filled since then stays.
  for (const folder of folders?.removed.toReversed() ?? []) attempt(() => fs.rmdirSync(project.fileOf(folder)));
}

function partlyApplied(cause: unknown, changed: string[], id: string): AssetError {
  const message =
    `The edit stopped, and ${changed.length} file(s) could not be put back, among them ${changed[0]}. ` +
    `Close the programs that have them open, and run "unity-bridge revert ${id}".`;
  return new AssetError('partly_applied', message, {
    changed: changed.slice(0, 20),
    cause: errorOf(cause),
    revert: id,
  });
}

function rename(from: string, to: string): void {
  whenFree(from, () => fs.renameSync(from, to));
}

function applyMove(project: Project, { from, to }: Move): () => void {
  const [source, target] = [project.fileOf(from), project.fileOf(to)];
  if (fs.existsSync(target))
    throw new AssetError('file_changed', `${to} appeared during the edit, so nothing was moved. Try again.`);
  fs.ensureDirSync(path.dirname(target));
  rename(source, target);
  return () => rename(target, source);
}

function applyChange(project: Project, { path: assetPath, before, after, movedFrom }: FileChange): () => void {
  const file = project.fileOf(assetPath);
  const requireUnchanged = (): void => {
    if (sha256OfFile(file) !== before?.sha256)
      throw new AssetError('file_changed', `${assetPath} changed during the edit, so nothing was written. Try again.`);
  };
  if (after) fs.ensureDirSync(path.dirname(file));
  if (after && !movedFrom) replaceFile(file, after, requireUnchanged);
  else
    whenFree(project.fileOf(movedFrom ?? assetPath), () => {
      requireUnchanged();
      if (movedFrom) fs.renameSync(project.fileOf(movedFrom), file);
      else fs.unlinkSync(file);
    });
  if (movedFrom) return () => rename(file, project.fileOf(movedFrom));
  return () => (before ? replaceFile(file, before) : whenFree(file, () => fs.unlinkSync(file)));
}
