import type { TaskError } from './envelope.js';
import { messageOf } from '../common/files.js';
import { HeldFileError } from '../common/held-files.js';

/** A failure with an error code of the envelope. Its message names the cause and the next step. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** Whatever was thrown, as an envelope's error. `otherCode` is for what is no refusal. */
export function errorOf(error: unknown, otherCode = 'runtime_error'): TaskError {
  if (error instanceof Refusal) return { code: error.code, message: error.message, ...error.details };
  return { code: error instanceof HeldFileError ? 'file_held' : otherCode, message: messageOf(error) };
}
