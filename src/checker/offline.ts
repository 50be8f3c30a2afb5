import * as z from 'zod/mini';
import { readMirror } from '../policy/mirror.js';
import { readSettings } from '../policy/settings.js';
import { catalogue, type CommandName } from '../queue/catalogue.js';
import { failure, success, type Envelope, type TaskRequest } from '../queue/envelope.js';
import { stopped, type StopReason } from '../queue/errors.js';
import { checkLooseParams } from '../queue/params.js';
import { errorOf } from '../queue/refusal.js';
import { checkerCommands } from './commands.js';
import { CheckerProcess } from './process.js';

/** Answers one of the checker's commands where no Editor is there to pass it on. */
export async function askChecker(project: string, request: TaskRequest, signal: AbortSignal): Promise<Envelope> {
  const { command } = request;
  const name = { id: '', command };
  const started = performance.now();
  try {
    const given = checkLooseParams(checkerCommands[command] ?? z.object({}), request.params);
    const params = { ...defaultsOf(command as CommandName), ...given };
    // A source generator is code of the project's, so it runs only where a script would run unasked.
    const mayRunProjectCode =
      !request.readOnly &&
      [readSettings(project), readMirror(project)].every(
        (settings) => !settings || (settings.mode !== 'approval' && settings.profile === 'full'),
      );
    const result = await new CheckerProcess(project).ask({ command, params, mayRunProjectCode }, signal);
    if (!result) return failure(name, stopped(signal.reason as StopReason, 'maybe'));
    return { ...success(name, result), ms: Math.round(performance.now() - started) };
  } catch (error) {
    return failure(name, errorOf(error, 'transport_error'));
  }
}

function defaultsOf(command: CommandName): Record<string, unknown> {
  const declared = catalogue[command].params.properties as Record<string, { default?: unknown }>;
  return Object.fromEntries(Object.entries(declared).map(([name, param]) => [name, param.default]));
}
