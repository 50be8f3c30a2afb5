import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { elsewhere } from '../packages/deliveries.js';

/** The script that runs one turn of the real Claude Code against a scripted model. .ci/run names it. */
export const claudeTurn = process.env.CLAUDE_TURN;

const exec = promisify(execFile);

export async function turn(plugin: string, cwd: string, calls: object[], prompt: string) {
  const log = path.join(await elsewhere(), 'requests.jsonl');
  const args = [claudeTurn!, plugin, cwd, JSON.stringify(calls), prompt];
  const { stdout } = await exec(process.execPath, args, { env: { ...process.env, CLAUDE_TURN_LOG: log } });
  return { ...JSON.parse(stdout), requests: await fs.readFile(log, 'utf8') };
}

/** Runs the client that the first turn has installed, with a home folder of its own. */
export async function claudeAt(home: string) {
  const version = /VERSION = '(.+)'/.exec(await fs.readFile(claudeTurn!, 'utf8'))![1];
  const scope = path.join(tmpdir(), `claude-turn-client-${version}`, 'node_modules/@anthropic-ai');
  const native = (await fs.readdir(scope)).find((name) => name.startsWith(`claude-code-${process.platform}`))!;
  const env = { PATH: process.env.PATH, HOME: home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  return async (...args: string[]) => (await exec(path.join(scope, native, 'claude'), args, { cwd: home, env })).stdout;
}
