import { execFileSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { checkLayers } from '../scripts/csharp/layers.js';
import { newFiles } from '../scripts/csharp/new-files.js';
import { ensureToolchain, partsOf } from './stand-in/toolchain.js';

async function folderWith(files: Record<string, string>) {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'csharp-'));
  onTestFinished(() => fs.remove(folder));
  for (const [name, text] of Object.entries(files)) await fs.outputFile(path.join(folder, name), text);
  return folder;
}

test('a use that points up or across is found, and no other', async () => {
  const editor = await folderWith({
    'Core/Plain.cs': 'class Plain { }',
    'Core/UsesUnity.cs': 'class UsesUnity { UnityEngine.Vector3 place; }',
    'Model/UsesUp.cs': 'class UsesUp { object Make() => new Top(); }',
    'Commands/One/UsesDown.cs': 'class UsesDown : Plain { UnityEngine.Vector3 place; }',
    'Commands/Two/UsesAcross.cs': 'class UsesAcross : UsesDown { }',
    'Commands/NoFamily.cs': 'class NoFamily { }',
    'Other/NoLayer.cs': 'class NoLayer { }',
    'Host/Top.cs': 'class Top : UsesAcross { }',
  });
  const { status, stdout } = await checkLayers(partsOf(await ensureToolchain()), editor);
  expect(status).toBe(1);
  const faulty = stdout.match(/\w+(?=\.cs[( ].*(error|no layer))/g)!;
  expect(faulty.sort()).toEqual(['NoFamily', 'NoLayer', 'UsesAcross', 'UsesUnity', 'UsesUp']);
});

test('a C# file that was renamed, or moved and rewritten, is not new', async () => {
  const names = ['Kept', 'Moved', 'Renamed'];
  const root = await folderWith(Object.fromEntries(names.map((name) => [`a/b/${name}.cs`, `class ${name} { }`])));
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root });
  git('init', '-q');
  git('add', '-A');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Old files');
  await fs.remove(path.join(root, 'a/b/Moved.cs'));
  git('mv', 'a/b/Renamed.cs', 'a/b/Other.cs');
  for (const name of ['a/b/c/Moved.cs', 'a/b/c/Kept.cs', 'a/elsewhere/Moved.cs'])
    await fs.outputFile(path.join(root, name), `// Written anew, at ${name}`);
  git('add', '-A');
  await fs.outputFile(path.join(root, 'a/b/Ünadded.cs'), '');
  expect(newFiles(root, 'HEAD')).toEqual(['a/b/c/Kept.cs', 'a/elsewhere/Moved.cs', 'a/b/Ünadded.cs']);
});
