import { spawnSync } from 'node:child_process';

export interface GitAnswer {
  /** Null when git could not be started. */
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

export function runGit(folder: string, args: string[], input?: string | Buffer): GitAnswer {
  const options = { cwd: folder, input, maxBuffer: Infinity, windowsHide: true };
  const { status, stdout, stderr, error } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], options);
  if (status === null) return { status, stdout: Buffer.alloc(0), stderr: error?.message ?? 'git was stopped.' };
  return { status, stdout, stderr: stderr.toString().trim() };
}

/** What git prints. Undefined when it fails. */
export function git(folder: string, ...args: string[]): Buffer | undefined {
  const { status, stdout } = runGit(folder, args);
  return status === 0 ? stdout : undefined;
}

export function gitLine(folder: string, ...args: string[]): string | undefined {
  return git(folder, ...args)
    ?.toString()
    .trim();
}

/** Many blobs for one start of git. One that git lacks is left out. */
export function readBlobs(folder: string, ids: string[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const { stdout } = runGit(folder, ['cat-file', '--batch'], `${ids.join('\n')}\n`);
  for (let at = 0, end; (end = stdout.indexOf(10, at)) >= 0;) {
    const [id = '', , size] = stdout.toString('latin1', at, end).split(' ');
    at = end + 1;
    if (size === undefined) continue;
    blobs.set(id, stdout.subarray(at, at + Number(size)));
    at += Number(size) + 1;
  }
  return blobs;
}
