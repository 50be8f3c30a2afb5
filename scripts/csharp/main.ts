import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureToolchain, partsOf } from '../../test/stand-in/toolchain.js';
import { checkLayers, dotnetEnv } from './layers.js';
import { newFiles } from './new-files.js';

const root = path.resolve(import.meta.dirname, '../..');
const { fix } = parseArgs({ options: { fix: { type: 'boolean' } } }).values;
const parts = partsOf(await ensureToolchain());

const layers = await checkLayers(parts, path.join(root, 'unity-package/Editor'));
process.stdout.write(layers.stdout + layers.stderr);

const isFormatted = format(newFiles(root));
if (!isFormatted) console.error('To format them, run: npm run check:csharp -- --fix');
process.exitCode = layers.status === 0 && isFormatted ? 0 : 1;

function format(files: string[]): boolean {
  console.log(`New C# files to ${fix ? 'format' : 'check for their format'}: ${files.length}.`);
  // With no file named, it would take them all.
  if (files.length === 0) return true;
  const args = ['format', 'whitespace', '--folder', ...(fix ? [] : ['--verify-no-changes']), '--include', ...files];
  return spawnSync(parts.dotnet, args, { cwd: root, env: dotnetEnv, stdio: 'inherit' }).status === 0;
}
