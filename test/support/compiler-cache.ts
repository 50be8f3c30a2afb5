import { hash } from 'node:crypto';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { ignoreFault, listFolder } from '../../src/common/files.js';

/** Each Unity version and layout has a build of its own. */
const mostBuilds = 12;

/**
 * Building the compiler takes seconds in each new project, so tests pass the build on as a kept Library/ would. The
 * package names a build by a hash of its inputs, and so ignores any that does not fit.
 * Returns the function that keeps this project's build for later ones.
 */
export async function shareCompiler(project: string) {
  const built = path.join(project, 'Library/DSHUnityBridge/Compiler');
  const shared = path.join(tmpdir(), `dsh-unity-bridge-compiler-${hash('sha1', import.meta.dirname).slice(0, 8)}`);
  await fs.copy(shared, built).catch(ignoreFault);
  return async () => {
    for (const name of listFolder(built)) {
      const isWhole = await fs.pathExists(path.join(built, name, 'Compiler.runtimeconfig.json'));
      if (!isWhole || (await fs.pathExists(path.join(shared, name)))) continue;
      if (listFolder(shared).length >= mostBuilds) await fs.emptyDir(shared);
      await fs.ensureDir(shared);
      await fs.rename(path.join(built, name), path.join(shared, name)).catch(ignoreFault);
    }
  };
}
