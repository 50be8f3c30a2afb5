import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { ensureInstall } from '../index.js';
import { makeProject, open, said, script } from './project.js';

const probePackage = {
  'Packages/probe/package.json': JSON.stringify({ name: 'com.example.probe', version: '1.2.0' }),
  'Packages/probe/Ignored~/Broken.cs': 'not C#',
  'Packages/probe/Probe.asmdef': JSON.stringify({
    name: 'Probe',
    includePlatforms: ['Editor'],
    versionDefines: [{ name: 'com.example.probe', expression: '[1.0,2.0)', define: 'VERSION_ONE' }],
  }),
  'Packages/probe/Probe.cs': script(`
    #if VERSION_ONE && UNITY_2022_3_OR_NEWER
    static Probe() {
      var package = UnityEditor.PackageManager.PackageInfo.FindForAssembly(typeof(Probe).Assembly);
      Say($"{package.name} {Type.GetType("Game, Assembly-CSharp")} {EditorUtility.scriptCompilationFailed}");
      UnityEditor.Compilation.CompilationPipeline.assemblyCompilationFinished += (dll, messages) =>
        Say(dll + string.Concat(messages.Select(message => $" {message.file}:{message.line}")));
    }
    #endif`),
};

test('compile errors prompt at launch and prevent reloads until they are fixed', async () => {
  const project = await makeProject({ ...probePackage, 'Assets/Game.cs': 'class Game {' });
  const editor = await open(project, { unfocused: true });
  expect(await editor.answerDialog('Ignore')).toMatchObject({ title: 'Enter Safe Mode?' });
  await editor.ready();

  await fs.writeFile(path.join(project, 'Assets/Game.cs'), '\nclass Game : Missing { }');
  await editor.setFocus(true);
  await expect.poll(() => said(editor)).toHaveLength(2);

  await fs.writeFile(path.join(project, 'Assets/Game.cs'), 'class Game { }');
  await editor.setFocus(false);
  await editor.setFocus(true);
  await expect.poll(() => said(editor)).toHaveLength(4);
  expect(await said(editor)).toEqual([
    'com.example.probe  True',
    'Library/ScriptAssemblies/Assembly-CSharp.dll Assets/Game.cs:2',
    'Library/ScriptAssemblies/Assembly-CSharp.dll',
    'com.example.probe Game False',
  ]);
});

test('Safe Mode runs no package code until the errors are fixed', async () => {
  const project = await makeProject({ ...probePackage, 'Assets/Game.cs': 'class Game {' });
  const editor = await open(project, { unfocused: true });
  await editor.answerDialog('Enter Safe Mode');
  await editor.ready();
  await fs.writeFile(path.join(project, 'Assets/Game.cs'), 'class Game { }');
  await editor.setFocus(true);
  await expect.poll(() => said(editor)).toEqual(['com.example.probe Game False']);
});

test.each([
  { version: '6000.5.2f1', layout: 'sdk' },
  { version: '6000.3.19f1', layout: 'resources' },
] as const)('an install of $version compiles with its own tools', async (install) => {
  const probe = script('static Probe() => Say(Application.unityVersion);');
  const editor = await open(await makeProject({ 'Assets/Editor/Probe.cs': probe }), await ensureInstall(install));
  expect(await said(editor)).toEqual([install.version]);
});
