import { examine } from '../../doctor/doctor.js';
import type { Envelope } from '../../queue/envelope.js';
import { withRouter } from './connection.js';
import { remark } from './output.js';
import type { Invocation } from './subcommand.js';

export function doctor(invocation: Invocation): Promise<Envelope> {
  const { flags } = invocation;
  const onStep = process.stderr.isTTY && !flags.json ? (name: string) => remark(`trying ${name}`) : undefined;
  return withRouter(invocation, (router, where, { signal }) =>
    examine(router, where, { selfTest: flags['self-test'] === true, signal, onStep }),
  );
}
