import { loadServer } from '../bundles.js';
import type { ServeOptions } from '../mcp/main.js';
import { numberFlag, UsageError, type Invocation } from './subcommand.js';

/** The server is a bundle of its own, so that no other subcommand has to parse the SDK. */
export async function mcp(invocation: Invocation): Promise<never> {
  const { project, unreal } = invocation.flags as ServeOptions;
  const waitMs = numberFlag(invocation, 'wait-ms');
  const server = loadServer();
  if (!server)
    throw new UsageError('This copy of the CLI has no MCP server. Run the one in the dsh-unity-bridge package.');
  return server.serve({ project, waitMs, unreal });
}
