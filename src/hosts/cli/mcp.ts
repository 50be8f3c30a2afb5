import type { ServeOptions } from '../mcp/main.js';
import { numberFlag, UsageError, type Invocation } from './subcommand.js';

/** The build fills it in. One bundle leaves the server out, so that no other subcommand has to parse the SDK. */
declare const hasServer: boolean;

export async function mcp(invocation: Invocation): Promise<never> {
  const { project, unreal } = invocation.flags as ServeOptions;
  const waitMs = numberFlag(invocation, 'wait-ms');
  if (hasServer) return (await import('../mcp/main.js')).serve({ project, waitMs, unreal });
  throw new UsageError('This copy of the CLI has no MCP server. Run the one in the dsh-unity-bridge package.');
}
