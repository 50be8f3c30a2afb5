import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const cliPath = path.resolve(import.meta.dirname, '../../dist/bin.cjs');

interface More {
  /** Added to the few variables that the client passes on. */
  env?: any;
  roots?: () => string[];
}

/** The official client on the built server. */
export async function connectMcp(cwd: string, flags: string[] = [], options = {}, more: More = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  const { env = { ...process.env, CLAUDE_PROJECT_DIR: '' }, roots } = more;
  if (roots) client.setRequestHandler('roots/list', async () => ({ roots: roots().map((uri) => ({ uri })) }));
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cliPath, 'mcp', ...flags], cwd, env }),
  );
  const raw = (name: string, args = {}, more = {}): Promise<any> => client.callTool({ name, arguments: args }, more);
  const call = async (name: string, args = {}, more = {}) => JSON.parse((await raw(name, args, more)).content[0].text);
  const toolNames = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, raw, call, toolNames };
}
