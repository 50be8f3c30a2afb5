import { Content } from '../../common/content.js';
import fs from 'fs-extra';
import { recordsOf } from '../../history/marks.js';
import { OfflineHistory } from '../../history/offline.js';
import { offlineRefusal } from '../../policy/offline.js';
import { failure, success, type Envelope, type TaskRequest } from '../../queue/envelope.js';
import { attempt, ignoreFault } from '../../common/files.js';
import { errorOf } from '../../queue/refusal.js';
import { checkText } from '../check/file.js';
import { isError, type Problem } from '../check/problem.js';
import { mayAddErrors } from '../check/revision.js';
import { AssetError } from '../error.js';
import type { Project } from '../project/project.js';
import { decode, isMeta, isUnityYaml } from '../project/text.js';
import { diffOf } from './diff.js';
import { applyPlan, isOwnFile, replaceFile } from './disk.js';
import { besideEditor } from './editor.js';
import { previewOf } from './preview.js';
import { pathsOf, type FileChange, type Plan } from './plan.js';

export interface Edit {
  id: string;
  request: TaskRequest;
  maxBytes: number;
}

/** The one way to a project's files: each edit is permitted, confined, checked, cleared with Unity and recorded. */
export async function commit(project: Project, whole: Plan, { id, request, maxBytes }: Edit): Promise<Envelope> {
  const name = { id, command: request.command };
  const plan = { ...whole, files: whole.files.filter(({ before, after }) => before?.sha256 !== after?.sha256) };
  const { files, moves = [], folders } = plan;
  const paths = pathsOf(plan);
  const forbidden = offlineRefusal(project.root, { paths, dryRun: request.dryRun });
  if (forbidden) return failure(name, forbidden);
  for (const path of [...paths, ...(folders?.made ?? []), ...(folders?.removed ?? [])]) requireWritable(project, path);
  if (!plan.isExempt) files.forEach(requireNoNewErrors);

  const { diff, isCut } = diffOf(plan, maxBytes / 2);
  const cut = isCut ? 'The diff is longer. Raise maxBytes to see more.' : undefined;
  const result = { ...plan.result, changedFiles: paths.length, diff, ...(cut && { cut }) };
  const answer = (more: object): Envelope =>
    plan.unfinished ? failure(name, { ...errorOf(plan.unfinished), ...more }) : success(name, { ...result, ...more });
  if (request.dryRun) return answer({ dryRun: true, changes: previewOf(project, plan, maxBytes / 4) });
  if (paths.length === 0 && !folders) return answer({});

  return besideEditor(project.root, plan, async () => {
    const history = new OfflineHistory(project.root);
    const store = async (content: Content | null): Promise<string | null> => content && history.store(content);
    const stored = moves.flatMap(recordsOf);
    for (const file of files) {
      const [before, after] = await Promise.all([store(file.before), store(file.after)]);
      stored.push({ path: file.path, before, after });
    }
    const finish = await history.start(id, request, { files: stored, folders });
    let [envelope, isApplied] = [answer({ revert: id }), true];
    try {
      applyPlan(project, plan, id);
    } catch (error) {
      [envelope, isApplied] = [failure(name, errorOf(error)), false];
    }
    // The files are as the envelope says even if this fails, and the first record is enough to revert them.
    await finish(envelope, isApplied).catch(ignoreFault);
    return envelope;
  });
}

/** A merge driver's result goes to git's own temporary file, which is no project's, and git puts it in place. */
export function handToGit(file: string, content: Buffer): void {
  replaceFile(file, new Content(content));
}

function requireWritable(project: Project, path: string): void {
  const file = project.fileOf(path);
  if (!isOwnFile(project, file))
    throw new AssetError('outside_project', `${path} is not under this project's Assets, Packages or ProjectSettings.`);
  const stats = attempt(() => fs.statSync(file));
  if (stats?.isFile() && (stats.mode & 0o200) === 0)
    throw new AssetError('read_only', `${path} is read-only. Check it out, or take its lock, first.`);
}

/** Faults that the file already had do not stand in the way of mending it step by step. */
function requireNoNewErrors({ path, before, after, movedFrom, editedFrom, revision }: FileChange): void {
  if (!after || movedFrom || editedFrom || (revision && !mayAddErrors(path, revision))) return;
  const errorsIn = (content: Content): Problem[] => {
    const text = decode(content.toBuffer());
    return isMeta(path) || isUnityYaml(text) ? checkText(path, text).filter(isError) : [];
  };
  const errors = errorsIn(after);
  const old = new Set(errors.length > 0 && before ? errorsIn(before).map(({ message }) => message) : []);
  const problems = errors.filter(({ message }) => !old.has(message)).slice(0, 10);
  if (problems[0])
    throw new AssetError(
      'would_break',
      `Nothing was written, since the edit would break ${path}: ${problems[0].message}`,
      { problems },
    );
}
