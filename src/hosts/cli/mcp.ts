import { createRequire } from 'node:module';
import path from 'node:path';
import { isFile } from '../../common/files.js';
import type * as Server from '../mcp/main.js';
import { numberFlag, UsageError, type Invocation } from './subcommand.js';

/** The server is a bundle of its own, so that no other subcommand has to parse the SDK. */
export async function mcp(invocation: Invocation): Promise<never> {
  const { project, unreal } = invocation.flags as Server.ServeOptions;
  const waitMs = numberFlag(invocation, 'wait-ms');
  const bundle = path.join(path.dirname(import.meta.filename), 'mcp.cjs');
  if (!isFile(bundle))
    throw new UsageError('This copy of the CLI has no MCP server. Run the one in the dsh-unity-bridge package.');
  const server = createRequire(bundle)(bundle) as typeof Server;
  return server.serve({ project, waitMs, unreal });
}
