import { createRequire } from 'node:module';
import type * as Mcp from '../mcp/main.js';
import { numberFlag } from './arguments.js';
import { UsageError, type Invocation } from './subcommand.js';

/** The server is a bundle of its own, so that no other subcommand has to parse the SDK. */
export async function mcp(invocation: Invocation): Promise<never> {
  const { project, unreal } = invocation.flags as Mcp.ServeOptions;
  const waitMs = numberFlag(invocation, 'wait-ms');
  let server;
  try {
    server = createRequire(import.meta.filename)('./mcp.cjs') as typeof Mcp;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    throw new UsageError('This copy of the CLI has no MCP server. Run the one in the dsh-unity-bridge package.');
  }
  await server.serve({ project, waitMs, unreal });
  process.exit();
}
