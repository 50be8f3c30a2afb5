import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ignoreFault } from '../common/files.js';

const quitGraceMs = 30_000;

/** A headless Editor quits when this file is gone. */
export function leaseFile(project: string): string {
  return path.join(project, 'Library', 'DSHUnityBridge', 'headless.lease');
}

// It acts when its input closes, which the system sees to however the host ends. The input may shorten the grace.
const program = `
const [pid, lease, grace] = [Number(process.argv[1]), process.argv[2], fs.readFileSync(0, 'utf8') || process.argv[3]];
const signal = (id, name) => { try { return process.kill(id, name); } catch { return false; } };
const isAlive = () => {
  try { return !/\\) Z [^)]*$/.test(fs.readFileSync('/proc/' + pid + '/stat', 'utf8')); }
  catch { return signal(pid, 0); }
};
if (isAlive()) fs.rm(lease, () => {});
const deadline = performance.now() + Number(grace);
setInterval(() => {
  if (isAlive() && performance.now() < deadline) return;
  if (process.platform !== 'win32') signal(-pid, 'SIGKILL');
  else if (isAlive()) child_process.spawnSync('taskkill.exe', ['/PID', pid, '/T', '/F'], { windowsHide: true });
  process.exit();
}, 20);`;

export interface Keeper {
  /** Asks the Editor to quit, and kills what is left of it and its helpers after `graceMs` at the latest. */
  end(graceMs?: number): Promise<void>;
  /** Lets the Editor outlive this process. */
  release(): void;
}

/** Starts the small process that ends a headless Editor, even one that hangs and whose host was killed. */
export function keep(pid: number, project: string): Keeper {
  const keeper = spawn(process.execPath, ['-e', program, String(pid), leaseFile(project), String(quitGraceMs)], {
    cwd: tmpdir(),
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    // Some hosts are Electron programs.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' },
  });
  const ended = once(keeper, 'exit').catch(ignoreFault);
  keeper.stdin.on('error', () => undefined);
  keeper.unref();
  return {
    async end(graceMs = quitGraceMs) {
      keeper.ref();
      if (keeper.stdin.writable) keeper.stdin.end(String(graceMs));
      await ended;
    },
    release: () => void keeper.kill('SIGKILL'),
  };
}
