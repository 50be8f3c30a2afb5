import type { Envelope } from '../queue/envelope.js';
import { isObject } from '../queue/params.js';

/** One command that a task ran: the task's own, or a step of a batch. */
export interface Step {
  command: string;
  /** Its place in a batch. */
  index?: number;
  result?: Record<string, unknown>;
  error?: Record<string, unknown>;
}

/** The results are the envelope's own objects, not copies. */
export function stepsOf(envelope: Envelope | undefined): Step[] {
  if (!envelope) return [];
  const { command } = envelope;
  const steps = command === 'batch' ? (envelope.ok ? envelope.result : envelope.error).results : undefined;
  if (!Array.isArray(steps))
    return [envelope.ok ? { command, result: envelope.result } : { command, error: envelope.error }];
  return steps.filter(isObject).map(({ command, index, result, error }) => ({
    command: String(command),
    index: Number(index),
    result: isObject(result) ? result : undefined,
    error: isObject(error) ? error : undefined,
  }));
}

/** The attachment that a result's path leads to. It is found by its name, since the project may have moved. */
export function attachmentIn(file: unknown): string | undefined {
  const name = typeof file === 'string' ? /attachments[\\/]([0-9a-f]{32}(?:\.\w+){1,2})$/.exec(file)?.[1] : undefined;
  return name && `attachments/${name}`;
}
