import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { onTestFinished } from 'vitest';

const checkout = path.resolve(import.meta.dirname, '../..');
const ownMounts = ['--user', '--map-root-user', '--mount'];
const ownProcesses = ['--mount', '--pid', '--fork', '--kill-child', '--mount-proc'];
const shellLimitMs = 45_000;

/** It takes Linux with FUSE and user namespaces. */
export const canSandbox =
  spawnSync('unshare', [...ownMounts, ...ownProcesses, 'sh', '-c', 'command -v nsenter <>/dev/fuse']).status === 0;

export type Shell = (script: string) => Promise<{ code: number | null; stdout: string; stderr: string; json: any }>;

function run(program: string, args: string[], options: object): ReturnType<Shell> {
  return new Promise((resolve) => {
    const limit = { timeout: shellLimitMs, killSignal: 'SIGKILL' as const };
    const child = execFile(program, args, { ...options, ...limit }, (_, stdout, stderr) => {
      const json = stdout.startsWith('{"id"') ? JSON.parse(stdout) : undefined;
      resolve({ code: child.exitCode, stdout, stderr, json });
    });
    child.stdin?.end();
  });
}

export const shellIn =
  (cwd: string): Shell =>
  (script) =>
    run('sh', ['-c', script], { cwd });

/**
 * A shell like Cowork's. It has the project under another path, on a mount that sends no events for the Editor's
 * changes; it has process ids of its own, and sees neither the project's real path nor the plugin's files.
 */
export async function sandboxOn(project: string, view: 'stale' | 'clipped'): Promise<Shell> {
  const home = await fs.mkdtemp(path.join(tmpdir(), 'bridge-session-'));
  const mounted = path.join(home, 'mnt', 'My Game');
  await fs.ensureDir(mounted);
  const node = [process.execPath, '--import', 'tsx', path.join(import.meta.dirname, 'shared-folder.ts')];
  const server = spawn('unshare', [...ownMounts, ...node, project, mounted, view], { stdio: ['ignore', 'pipe', 2] });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await exited;
    await fs.remove(home);
  });
  await Promise.race([once(server.stdout!, 'data'), exited]);

  const enter = ['--target', String(server.pid), '--user', '--mount', '--preserve-credentials', 'unshare'];
  const hide = 'mount -t tmpfs none "$1" && mount -t tmpfs none "$2" && cd "$3" && exec sh -c "$4"';
  const env = { PATH: process.env.PATH, HOME: home };
  return (script) =>
    run('nsenter', [...enter, ...ownProcesses, 'sh', '-c', hide, 'sh', project, checkout, mounted, script], { env });
}
