import { createRequire } from 'node:module';
import path from 'node:path';

/** The folder of this npm package, from the source and from any bundle in it. */
export function packageRoot(): string {
  return path.dirname(createRequire(import.meta.filename).resolve('dsh-unity-bridge/package.json'));
}
