import path from 'node:path';
import fs from 'fs-extra';
import type { Editor } from '../support/editor.js';

/** What a process uses, from Linux's /proc. */

export function cpuMs(pid: number) {
  const nanoseconds = (thread: string) => parseInt(fs.readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  return fs.readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
}

export function residentMb(pid: number) {
  return Math.round(Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024);
}

export const compilerPid = ({ layout }: Editor): number =>
  fs.readJsonSync(path.join(layout.root, 'compiler/process.json')).pid;
