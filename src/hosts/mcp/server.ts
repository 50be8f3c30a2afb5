import path from 'node:path';
import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import type { CallToolResult, ServerContext, Tool as ListedTool } from '@modelcontextprotocol/server';
import type { ToolCaller, ToolRunner } from '../../tools/runner.js';
import type { Reply } from '../../tools/reply.js';
import { screenshotOf, tooLargeNote } from '../../tools/screenshot.js';
import type { Tool } from '../../tools/tool.js';
import { unityInstructions, unityTools } from '../../tools/unity-tools.js';
import { holdsUnrealProject } from './unreal-users.js';

export interface ServerOptions {
  cwd: string;
  /** Whether the Unreal tools are listed. They can always be called. */
  listsUnreal: boolean;
}

const loadUnrealTools = async (): Promise<Tool[]> => (await import('../../tools/unreal-tools.js')).unrealTools;

export function createServer(runner: ToolRunner, { cwd, listsUnreal }: ServerOptions): Server {
  const server = new Server(
    { name: 'unity-bridge', version: packageVersion },
    { capabilities: { tools: { listChanged: true } }, instructions: unityInstructions },
  );

  server.setRequestHandler('tools/list', async () => ({
    tools: [...unityTools, ...(listsUnreal ? await loadUnrealTools() : [])].map(listingOf),
  }));

  server.setRequestHandler('tools/call', async ({ params: { name, arguments: args = {} } }, context) => {
    const named = (tool: Tool): boolean => tool.name === name;
    const tool = unityTools.find(named) ?? (await loadUnrealTools()).find(named);
    const unknown = `There is no tool '${name}'. unity_command runs the commands that have none.`;
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, unknown);
    const reply = await runner.call(tool, args, {
      cwd,
      signal: context.mcpReq.signal,
      onProgress: progressOf(context),
    });
    const result = await resultOf(reply);
    if (!listsUnreal && !reply.ok && pointsAtUnreal(args, cwd)) {
      listsUnreal = true;
      result.content.push({ type: 'text', text: 'That is Unreal. Use ue_uasset_inspect, which is now listed.' });
      await server.sendToolListChanged();
    }
    return result;
  });
  return server;
}

export function listingOf({ name, description, parameters, isReadOnly }: Tool): ListedTool {
  const inputSchema = parameters as ListedTool['inputSchema'];
  return { name, description, inputSchema, ...(isReadOnly && { annotations: { readOnlyHint: true } }) };
}

async function resultOf(reply: Reply): Promise<CallToolResult> {
  const content: CallToolResult['content'] = [{ type: 'text', text: JSON.stringify(reply) }];
  const png = await screenshotOf(reply);
  if (png === 'too large') content.push({ type: 'text', text: tooLargeNote });
  else if (png) content.push({ type: 'image', data: png.toString('base64'), mimeType: 'image/png' });
  return { content, ...(!reply.ok && reply.error?.code !== 'pending' && { isError: true }) };
}

function progressOf({ mcpReq }: ServerContext): ToolCaller['onProgress'] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return (task) => {
    const params = { progressToken, progress: ++progress, message: task.progress?.message };
    mcpReq.notify({ method: 'notifications/progress', params }).catch((error: Error) => console.error(error.message));
  };
}

function pointsAtUnreal(args: Record<string, unknown>, cwd: string): boolean {
  if (/\.(uasset|umap|uproject)$/i.test(String(args.path ?? args.target ?? args.projectPath))) return true;
  return typeof args.projectPath === 'string' && holdsUnrealProject(path.resolve(cwd, args.projectPath));
}
