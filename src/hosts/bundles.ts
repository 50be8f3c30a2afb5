import { createHash } from 'node:crypto';
// Not fs-extra, whose import would cost a good part of what this file saves.
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import { userFolder } from '../editor/machine.js';
import type * as Server from './mcp/main.js';

/** By then the functions that a start needs have been compiled, and V8 has not yet dropped any. */
const saveAfterMs = 3000;
const sealBytes = 32;

const besideThis = (name: string): string => path.join(path.dirname(import.meta.filename), name);

export function runCli(subcommand = ''): void {
  runBundle(besideThis('cli.cjs'), /^[a-z]+$/.test(subcommand) ? `cli-${subcommand}` : 'cli');
}

/** Undefined for a project's copy of the CLI, which comes alone. */
export function loadServer(): typeof Server | undefined {
  const file = besideThis('mcp.cjs');
  return fs.existsSync(file) ? (runBundle(file, 'mcp') as typeof Server) : undefined;
}

/**
 * Runs a bundle, which is ASCII, with the code that V8 compiled for it last time: compiling is half of a start.
 * @param job Names the cache, which holds only the functions that its first run called.
 */
function runBundle(filename: string, job: string): unknown {
  const source = fs.readFileSync(filename);
  const cacheFile = path.join(userFolder(), 'cache', `${job}-${process.version}.bin`);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(Module.wrap(source.toString('latin1')), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    const save = (): void => {
      clearTimeout(timer);
      process.off('exit', save);
      // A run that failed has compiled too little.
      if (!process.exitCode) writeCache(cacheFile, source, script.createCachedData());
    };
    const timer = setTimeout(save, saveAfterMs).unref();
    process.on('exit', save);
  }
  const module = { exports: {} };
  const run = script.runInThisContext() as (...scope: unknown[]) => void;
  run(module.exports, createRequire(filename), module, filename, path.dirname(filename));
  return module.exports;
}

/** V8 itself would run a damaged cache, or that of another source of the same length. */
const sealOf = (source: Buffer, code: Buffer): Buffer => createHash('sha256').update(source).update(code).digest();

function readCache(file: string, source: Buffer): Buffer | undefined {
  try {
    const stored = fs.readFileSync(file);
    const code = stored.subarray(sealBytes);
    return sealOf(source, code).equals(stored.subarray(0, sealBytes)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(file: string, source: Buffer, code: Buffer): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, Buffer.concat([sealOf(source, code), code]));
  } catch {
    // The next start is only slower.
  }
}
