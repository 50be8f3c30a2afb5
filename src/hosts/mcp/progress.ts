import type { ServerContext } from '@modelcontextprotocol/server';
import type { ToolCaller } from '../../tools/runner.js';

/** News is told at most this often. Without news, a sign of life keeps a client from giving up. */
const pauseMs = { news: 1000, noNews: 5000 };

export function progressOf({ mcpReq }: Pick<ServerContext, 'mcpReq'>): ToolCaller['onProgress'] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let last = { at: -Infinity, state: '', hundredths: 0 };
  return ({ command, ms, progress: { message = 'running', fraction } = {} }) => {
    const [at, state] = [performance.now(), `${command}: ${message}`];
    const percent = fraction === undefined ? '' : ` ${Math.round(fraction * 100)}%`;
    if (at - last.at < (state + percent === last.state ? pauseMs.noNews : pauseMs.news)) return;
    // The protocol wants it to grow each time.
    const hundredths = Math.max(last.hundredths + 1, Math.round((fraction ?? 0) * 10_000));
    last = { at, state: state + percent, hundredths };
    const params = {
      progressToken,
      progress: hundredths / 100,
      ...(percent && hundredths <= 10_000 && { total: 100 }),
      message: `${last.state} (${Math.round(ms / 1000)} s)`,
    };
    mcpReq.notify({ method: 'notifications/progress', params }).catch((error: Error) => console.error(error.message));
  };
}
