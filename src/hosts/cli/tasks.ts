import path from 'node:path';
import type { ScriptOptions } from '../../client/index.js';
import { failure, type Envelope } from '../../queue/envelope.js';
import { withBridge, withRouter } from './connection.js';
import { paramsOf, parseParams } from './params.js';
import { numberFlag, UsageError, type Invocation } from './subcommand.js';

export function status(invocation: Invocation): Promise<Envelope> {
  return withRouter(invocation, (router, where, options) => router.status(where, options));
}

export function call(invocation: Invocation): Promise<Envelope> {
  const [command = '', ...words] = invocation.args;
  if (words.length !== 1 || words[0] !== '-') return send(invocation, command, paramsOf(words));
  return withText(command, '-', (text) => send(invocation, command, parseParams(text, 'Check what you piped in.')));
}

export function evaluate(invocation: Invocation): Promise<Envelope> {
  const [code = ''] = invocation.args;
  if (/^[^\s"]+\.cs$/i.test(code)) throw new UsageError(`"eval" takes code. For a file: unity-bridge run ${code}`);
  const script = scriptOptions(invocation);
  const sendText = (text: string): Promise<Envelope> => send(invocation, 'eval', { code: text, ...script });
  return code === '-' ? withText('eval', code, sendText) : sendText(code);
}

export function run(invocation: Invocation): Promise<Envelope> {
  const [file = ''] = invocation.args;
  if (/\.json$/i.test(file))
    throw new UsageError('"run" takes C#. Send a command with "call", or copy the file to Temp/DSHUnityBridge/queue.');
  const script = {
    file: file === '-' ? undefined : path.basename(file),
    ...scriptOptions(invocation),
  };
  return withText('run_script', file, (source) => send(invocation, 'run_script', { source, ...script }));
}

export function wait(invocation: Invocation): Promise<Envelope> {
  // Ctrl+C on a waiter ends the waiting, and leaves the task alone.
  return withBridge(invocation, 'wait', (bridge, options) => bridge.wait(idOf(invocation), options));
}

export function cancel(invocation: Invocation): Promise<Envelope> {
  return withBridge(invocation, 'cancel', (bridge) => bridge.cancel(idOf(invocation)));
}

export async function revert(invocation: Invocation): Promise<Envelope> {
  const id = idOf(invocation);
  const answer = await send(invocation, 'revert', { id, filesOnly: invocation.flags['files-only'] });
  if (answer.ok || answer.error.code !== 'no_editor' || answer.error.ran !== 'no') return answer;
  return (await import('./asset.js')).asset({ ...invocation, args: ['revert', id] });
}

function send(invocation: Invocation, command: string, params: Record<string, unknown>): Promise<Envelope> {
  return withRouter(invocation, (router, where, options) => router.call(where, command, params, options));
}

async function withText(command: string, file: string, use: (text: string) => Promise<Envelope>): Promise<Envelope> {
  const { readTaskText } = await import('../../scripts/script-file.js');
  const text = readTaskText(file === '-' ? 0 : file);
  return typeof text === 'string' ? use(text) : failure({ id: '', command }, text);
}

export function scriptOptions(invocation: Invocation): ScriptOptions {
  const { args } = invocation.flags;
  return {
    args: typeof args === 'string' ? parseParams(args, 'Put --args in quotes that your shell keeps.') : undefined,
    maxBytes: numberFlag(invocation, 'max-bytes'),
  };
}

/** People also give the name of the file that they dropped. */
function idOf({ args: [id = ''] }: Invocation): string {
  return id.replace(/\.(cs|json)$/i, '');
}
