import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { listFolder, readJson } from '../common/files.js';
import { appData, userData, type Machine } from '../editor/machine.js';

/** An MCP client, by the settings file that holds the servers for all of a user's projects. */
export interface Client {
  id: string;
  name: string;
  file: string;
  /** The member of that file which has the servers by name. */
  key: string;
  /** What it wants in a server's entry beside `command` and `args`. */
  more?: Record<string, unknown>;
  isInstalled: boolean;
  /** It has the tools by another way. */
  hasPlugin?: boolean;
}

const stdio = { type: 'stdio' };

/** A client counts as installed once it has made its folder. */
export function knownClients(machine: Machine): Client[] {
  const { home, env } = machine;
  const own = (name: string): string => path.join(home, name);
  const inFolder = (
    folder: string,
    file: string,
    key = 'mcpServers',
  ): Pick<Client, 'file' | 'key' | 'isInstalled'> => ({
    file: path.join(folder, file),
    key,
    isInstalled: fs.existsSync(folder),
  });
  const ofVsCode = (name: string): Omit<Client, 'id' | 'name'> => ({
    ...inFolder(path.join(appData(machine), name, 'User'), 'mcp.json', 'servers'),
    more: stdio,
  });
  const gemini = path.join(env.GEMINI_CLI_HOME || home, '.gemini');
  return [
    { id: 'claude-code', name: 'Claude Code', ...claudeCode(machine) },
    { id: 'claude-desktop', name: 'Claude Desktop', ...inFolder(claudeDesktop(machine), 'claude_desktop_config.json') },
    { id: 'codex', name: 'Codex', ...inFolder(env.CODEX_HOME || own('.codex'), 'config.toml', 'mcp_servers') },
    { id: 'cursor', name: 'Cursor', ...inFolder(own('.cursor'), 'mcp.json'), more: stdio },
    { id: 'gemini', name: 'Gemini CLI', ...inFolder(gemini, 'settings.json') },
    { id: 'vscode', name: 'VS Code', ...ofVsCode('Code') },
    { id: 'vscode-insiders', name: 'VS Code Insiders', ...ofVsCode('Code - Insiders') },
    {
      id: 'copilot',
      name: 'GitHub Copilot',
      ...inFolder(env.COPILOT_HOME || own('.copilot'), 'mcp-config.json'),
      more: { ...stdio, tools: ['*'] },
    },
  ];
}

function claudeCode({ home, env }: Machine): Omit<Client, 'id' | 'name'> {
  const folder = env.CLAUDE_CONFIG_DIR || path.join(home, '.claude');
  const file = path.join(env.CLAUDE_CONFIG_DIR || home, '.claude.json');
  const settings = z.object({ enabledPlugins: z.record(z.string(), z.unknown()) });
  const plugins = Object.entries(readJson(path.join(folder, 'settings.json'), settings)?.enabledPlugins ?? {});
  return {
    file,
    key: 'mcpServers',
    more: stdio,
    isInstalled: fs.existsSync(file) || fs.existsSync(folder),
    hasPlugin: plugins.some(([name, isOn]) => name.startsWith('unity-bridge@') && isOn),
  };
}

/** Installed as a Windows package, it reads a private copy of the roaming folder. */
function claudeDesktop(machine: Machine): string {
  const packages = path.join(userData(machine), 'Packages');
  const packaged = (machine.platform === 'win32' ? listFolder(packages) : [])
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => path.join(packages, name, 'LocalCache/Roaming/Claude'));
  return packaged.find((folder) => fs.existsSync(folder)) ?? path.join(appData(machine), 'Claude');
}
