import type { Envelope } from '../../queue/envelope.js';
import { withRouter } from './connection.js';
import { UsageError, type Invocation } from './subcommand.js';

export async function install(invocation: Invocation): Promise<Envelope> {
  const force = invocation.flags.force === true;
  return blamingUsage(await withRouter(invocation, (router, where) => router.install(where, { force })));
}

export async function open(invocation: Invocation): Promise<Envelope> {
  return blamingUsage(await withRouter(invocation, (router, where, options) => router.open(where, options)));
}

function blamingUsage(answer: Envelope): Envelope {
  if (!answer.ok && answer.error.code === 'invalid_param') throw new UsageError(answer.error.message);
  return answer;
}
