import type { Envelope, TaskError } from '../queue/envelope.js';
import { catalogue, isBuiltIn } from './catalogue.js';

/** An envelope as a model gets it. */
export interface Reply {
  id?: string;
  ok: boolean;
  command: string;
  ms: number;
  instance?: { projectName: string };
  result?: Record<string, unknown>;
  error?: TaskError;
  logs?: Envelope['logs'];
}

const describesEditor = ['status', 'open'];

/** Drops what tells a model nothing: empty logs, the id of a finished read, and most of `instance`. */
export function replyOf(envelope: Envelope): Reply {
  const { id, ok, command, instance, logs } = envelope;
  const reply: Reply = { ...envelope };
  if (!id || (ok && isBuiltIn(command) && !catalogue[command].mutating)) delete reply.id;
  if (!logs?.length) delete reply.logs;
  if (instance && !describesEditor.includes(command)) reply.instance = { projectName: instance.projectName };
  return reply;
}
