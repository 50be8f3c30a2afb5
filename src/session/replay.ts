import { requestToReplay } from '../history/again.js';
import { withJournal } from '../history/recall.js';
import { findTask } from '../history/task.js';
import { readEditorRecord } from '../queue/editor-record.js';
import { success, withFacts, type Envelope, type TaskRequest } from '../queue/envelope.js';
import { layoutOf } from '../queue/layout.js';
import type { CallOptions } from './options.js';
import type { Session } from './session.js';

export interface Replayed {
  of?: string;
  envelope: Envelope;
}

/** Runs earlier tasks again. Every one is checked before any is queued, and the first failure ends the run. */
export async function replayTasks(
  session: Session,
  projectPath: string,
  ids: string[],
  options: CallOptions,
  onEach?: (replayed: Replayed, dryRun?: boolean) => void,
): Promise<Envelope> {
  const editorSession = readEditorRecord(layoutOf(projectPath))?.session;
  let requests: TaskRequest[] = [];
  const checked = await withJournal(projectPath, (journal) => {
    requests = ids.map((id) => requestToReplay(findTask(journal, id), editorSession));
    return {};
  });
  if (!checked.ok) return checked;
  const replayed: Replayed[] = [];
  for (const [index, { command, params, ...request }] of requests.entries()) {
    const dryRun = options.dryRun ?? request.dryRun;
    const envelope = await session.call({ projectPath }, command, params, { ...options, dryRun });
    onEach?.({ of: ids[index], envelope }, dryRun);
    if (!envelope.ok) {
      const others = { replayed: replayed.map((each) => each.envelope.id), notQueued: ids.slice(index + 1) };
      return ids.length === 1 ? envelope : withFacts(envelope, others);
    }
    replayed.push({ of: ids[index], envelope });
  }
  return success(checked, { replayed });
}
