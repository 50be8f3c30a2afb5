import type { Envelope } from '../queue/envelope.js';
import type { Session } from '../session/session.js';
import { requestOf } from './requests.js';
import type { Args, Call } from './tool.js';

/** By project: the cursor at which each session last cleared. */
const clearedAt = new WeakMap<Session, Map<string, unknown>>();

/** As in dsh-unity-2022, `clear` makes later reads begin after this one, and leaves Unity's Console as it is. */
export function readLogs({ clear, ...args }: Args, { session, caller, options }: Call): Promise<Envelope> {
  const cursors = clearedAt.get(session) ?? new Map<string, unknown>();
  clearedAt.set(session, cursors);
  return session.inProject(caller, 'get_logs', async (projectPath) => {
    const { command, params } = requestOf('get_logs', { cursor: cursors.get(projectPath), ...args });
    const answer = await session.call({ ...caller, projectPath }, command, params, options);
    if (clear && answer.ok && !options.dryRun) cursors.set(projectPath, answer.result.cursor);
    return answer;
  });
}
