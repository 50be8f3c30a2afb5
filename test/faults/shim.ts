import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { cacheRoot } from '../stand-in/cache.js';

const source = path.join(import.meta.dirname, 'shim.c');
const ruleBytes = 128;
const offsets = { step: 0, held: ruleBytes, full: 2 * ruleBytes };
const [off, on, reached] = [0, 1, 2];

function build() {
  const library = path.join(cacheRoot, `fault-shim-${hash('sha1', fs.readFileSync(source)).slice(0, 12)}.so`);
  if (fs.existsSync(library)) return library;
  const draft = `${library}.${process.pid}`;
  fs.ensureDirSync(cacheRoot);
  if (spawnSync('cc', ['-shared', '-fPIC', '-o', draft, source, '-ldl']).status !== 0) return undefined;
  fs.renameSync(draft, library);
  return library;
}

/** Undefined without Linux or a C compiler. */
export const shimLibrary = process.platform === 'linux' ? build() : undefined;

/** The rules that shim.c follows, in every process that is started with `env`. */
export function openShim(project: string) {
  const file = path.join(project, 'fault-rules');
  fs.writeFileSync(file, Buffer.alloc(3 * ruleBytes));
  const fd = fs.openSync(file, 'r+');

  /** Without a pattern, the rule ends. */
  function set(rule: keyof typeof offsets, pattern?: string) {
    fs.writeSync(fd, Buffer.of(off), 0, 1, offsets[rule]);
    if (!pattern) return;
    fs.writeSync(fd, `${pattern}\0`, offsets[rule] + 1);
    fs.writeSync(fd, Buffer.of(on), 0, 1, offsets[rule]);
  }

  /** Whether some process now stands just before such a call. It goes on at `set('step')`. */
  async function pauseAt(pattern: string, patienceMs = 20_000) {
    set('step', pattern);
    const state = Buffer.alloc(1);
    for (const end = Date.now() + patienceMs; shimLibrary && Date.now() < end; await sleep(2)) {
      fs.readSync(fd, state, 0, 1, offsets.step);
      if (state[0] === reached) return true;
    }
    return false;
  }

  const env = shimLibrary ? { LD_PRELOAD: shimLibrary, FAULT_RULES: file } : {};
  return { env, set, pauseAt, close: () => fs.closeSync(fd) };
}

export type Shim = ReturnType<typeof openShim>;
