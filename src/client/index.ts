import path from 'node:path';
import { findProject } from '../editor/project.js';
import { Bridge } from '../session/bridge.js';
import { Session } from '../session/session.js';

export type { RunningTask } from '../queue/editor-record.js';
export type { Diagnostic, Envelope, Repair, TaskError } from '../queue/envelope.js';
export type { CallOptions, RunOptions, ScriptOptions, WaitOptions } from '../session/options.js';
export type { Bridge };

export interface ConnectOptions {
  /** The Unity project, or any folder in it. By default the working directory. */
  projectPath?: string;
  /** Who asks, as the history will show it. */
  origin?: string;
}

/** Nothing is opened or checked until the first call, and the connection outlasts reloads and restarts. */
export function connect({ projectPath = '.', origin = 'library' }: ConnectOptions = {}): Bridge {
  return new Bridge(new Session({}, { origin }), findProject(projectPath) ?? path.resolve(projectPath));
}
