import { createHash } from 'node:crypto';
// Not fs-extra, whose import would cost a good part of what this file saves.
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import { userFolder } from '../../editor/machine.js';
import type * as Server from './main.js';

/** By then the functions that a start needs have been compiled, and V8 has not yet dropped any. */
const saveAfterMs = 3000;
const sealBytes = 32;

/**
 * Loads the server's bundle with the code that V8 compiled for it last time: compiling is half of the start.
 * Undefined if the bundle is not beside this program.
 */
export function loadServer(): typeof Server | undefined {
  const filename = path.join(path.dirname(import.meta.filename), 'mcp.cjs');
  if (!fs.existsSync(filename)) return undefined;
  const source = fs.readFileSync(filename);
  const cacheFile = path.join(userFolder(), 'cache', `mcp-${process.version}.bin`);
  const cachedData = readCache(cacheFile, source);
  const script = new Script(Module.wrap(source.toString()), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    const save = (): void => {
      clearTimeout(timer);
      process.off('exit', save);
      writeCache(cacheFile, source, script.createCachedData());
    };
    const timer = setTimeout(save, saveAfterMs).unref();
    process.on('exit', save);
  }
  const module = { exports: {} };
  const run = script.runInThisContext() as (...scope: unknown[]) => void;
  run(module.exports, createRequire(filename), module, filename, path.dirname(filename));
  return module.exports as typeof Server;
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
