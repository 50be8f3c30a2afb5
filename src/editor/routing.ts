import path from 'node:path';
import type { TaskError } from '../queue/envelope.js';
import { runningEditors } from './instances.js';
import { findProject } from './project.js';

/** What a call says about its project. */
export interface Where {
  projectPath?: string;
  /** The caller's working directory. */
  cwd?: string;
}

/** The call's project, else the configured one, else the one that holds the working directory: open or not. */
export function namedProject({ projectPath, cwd }: Where, configured: string): string | undefined {
  const named = projectPath ? path.resolve(cwd ?? '', projectPath) : configured && path.resolve(configured);
  if (named) return findProject(named) ?? named;
  return cwd ? findProject(cwd) : undefined;
}

/** For a call that names no project. */
export async function onlyOpenProject(): Promise<string | TaskError> {
  const { editors } = await runningEditors();
  const [first] = editors;
  if (first && editors.length === 1) return first.projectPath;
  const next = 'Pass projectPath (--project), or work inside the project.';
  if (!first) return { code: 'no_editor', message: `No project was named, and no Editor is open. ${next}`, ran: 'no' };
  const projects = editors.map(({ projectPath }) => projectPath).join(', ');
  return { code: 'ambiguous_editor', message: `Several projects are open: ${projects}. ${next}`, ran: 'no', editors };
}

export function notAProject(folder: string): TaskError {
  const message = `${folder} is in no Unity project. Pass projectPath (--project) the folder that holds Assets.`;
  return { code: 'invalid_param', message };
}
