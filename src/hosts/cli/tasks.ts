import path from 'node:path';
import { connect, type Bridge, type CallOptions, type Envelope } from '../../client/index.js';
import { failure } from '../../queue/envelope.js';
import { messageOf } from '../../queue/files.js';
import { numberFlag } from './arguments.js';
import { progressPrinter } from './output.js';
import { UsageError, type Invocation } from './subcommand.js';

export function status(invocation: Invocation): Promise<Envelope> {
  return withBridge(invocation, (bridge, options) => bridge.call('status', {}, options));
}

export function call(invocation: Invocation): Promise<Envelope> {
  const [command = '', json = '{}'] = invocation.args;
  const send = (text: string): Promise<Envelope> =>
    withBridge(invocation, (bridge, options) => bridge.call(command, parseParams(text), options));
  return json === '-' ? withText(command, json, send) : send(json);
}

export function evaluate(invocation: Invocation): Promise<Envelope> {
  const [code = ''] = invocation.args;
  const maxBytes = numberFlag(invocation, 'max-bytes');
  const send = (text: string): Promise<Envelope> =>
    withBridge(invocation, (bridge, options) => bridge.eval(text, { ...options, maxBytes }));
  return code === '-' ? withText('eval', code, send) : send(code);
}

export function run(invocation: Invocation): Promise<Envelope> {
  const [file = ''] = invocation.args;
  const script = {
    file: file === '-' ? undefined : path.basename(file),
    maxBytes: numberFlag(invocation, 'max-bytes'),
  };
  return withText('run_script', file, (source) =>
    withBridge(invocation, (bridge, options) => bridge.run(source, { ...options, ...script })),
  );
}

export function wait(invocation: Invocation): Promise<Envelope> {
  // Ctrl+C on a waiter ends the waiting, and leaves the task alone.
  return withBridge(invocation, (bridge, options) => bridge.wait(idOf(invocation), options), false);
}

export function cancel(invocation: Invocation): Promise<Envelope> {
  return withBridge(invocation, (bridge) => bridge.cancel(idOf(invocation)));
}

export async function withBridge(
  invocation: Invocation,
  use: (bridge: Bridge, options: CallOptions) => Promise<Envelope>,
  cancelsOnInterrupt = true,
): Promise<Envelope> {
  const { flags } = invocation;
  const interrupt = new AbortController();
  if (cancelsOnInterrupt) for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interrupt.abort());
  const bridge = connect({
    projectPath: flags.project as string | undefined,
    origin: 'cli',
  });
  try {
    return await use(bridge, {
      timeoutMs: numberFlag(invocation, 'timeout-ms'),
      waitMs: numberFlag(invocation, 'wait-ms'),
      dryRun: flags['dry-run'] ? true : undefined,
      signal: interrupt.signal,
      onProgress: flags.json ? undefined : progressPrinter(),
    });
  } finally {
    await bridge.close();
  }
}

async function withText(command: string, file: string, use: (text: string) => Promise<Envelope>): Promise<Envelope> {
  const { readTaskText } = await import('../../scripts/script-file.js');
  const text = readTaskText(file === '-' ? 0 : file);
  return typeof text === 'string' ? use(text) : failure({ id: '', command }, text);
}

function parseParams(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json) as Record<string, unknown>;
  } catch (error) {
    const next = 'If your shell drops the quotes, give - and pipe the JSON in.';
    throw new UsageError(`The parameters are not valid JSON: ${messageOf(error)}. ${next}`);
  }
}

/** People also give the name of the file that they dropped. */
function idOf({ args: [id = ''] }: Invocation): string {
  return id.replace(/\.(cs|json)$/i, '');
}
