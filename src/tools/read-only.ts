import type { Bridge } from '../client/bridge.js';
import type { CallOptions } from '../client/options.js';
import { failure, type Envelope, type TaskError } from '../queue/envelope.js';
import { isObject } from './arguments.js';
import { catalogue, isBuiltIn, type CommandName } from '../queue/catalogue.js';
import type { Args } from './tool.js';

export const readOnlyRefusal: TaskError = {
  code: 'mode_restricted',
  message: 'This session is read-only, and the call may change something. Ask the user to allow changes.',
  ran: 'no',
};

/** Commands that only read when they are called so. */
const harmless: Partial<Record<CommandName, (params: Args) => boolean>> = {
  batch: ({ steps }) => Array.isArray(steps) && steps.every(stepOnlyReads),
  screenshot: (params) => hasOnly(params, ['view', 'width', 'height', 'target']),
  selection: (params) => hasOnly(params, ['action', 'cursor']) && (params.action ?? 'get') === 'get',
};

const hasOnly = (params: Args, names: string[]): boolean => Object.keys(params).every((name) => names.includes(name));

function stepOnlyReads(step: unknown): boolean {
  if (!isObject(step) || !hasOnly(step, ['command', 'params'])) return false;
  const { command, params = {} } = step;
  return typeof command === 'string' && command !== 'batch' && isObject(params) && onlyReads(command, params);
}

function onlyReads(command: string, params: Args): boolean {
  return isBuiltIn(command) && (!catalogue[command].mutating || harmless[command]?.(params) === true);
}

/** Runs a command only if it changes nothing. The Editor is asked about a project's own commands. */
export async function sendReadOnly(
  bridge: Bridge,
  command: string,
  params: Args,
  options: CallOptions,
): Promise<Envelope> {
  const name = { id: '', command };
  if (!options.dryRun && !onlyReads(command, params)) {
    if (isBuiltIn(command)) return failure(name, readOnlyRefusal);
    const answer = await bridge.call('list_commands', { name: command }, { ...options, waitMs: undefined });
    if (!answer.ok) return failure(name, { ...answer.error, ran: 'no' });
    const [declared] = answer.result.commands as { mutating?: boolean }[];
    if (declared?.mutating !== false) return failure(name, readOnlyRefusal);
  }
  return bridge.call(command, params, options);
}
