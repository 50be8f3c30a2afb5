import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { packageState } from '../../src/editor/install.js';
import { packageName } from '../../src/editor/package-source.js';
import { projectCli } from '../../src/editor/shipped.js';
import { answerTo, drop, hold, ownEditor, ownProject, sharedEditor, taskScript } from '../support/fixtures.js';
import { arena, codeBlocks, expectEnemiesHaveBodies, guide, sending, skill, skillBlocks } from './examples.js';
import { shellIn } from './sandbox.js';

const editor = sharedEditor({ ...arena, files: guide });
const shell = (script: string) => shellIn(editor.project)(script);
const wait = 'sh Temp/DSHUnityBridge/wait.sh';

test("the skill's shell examples and its script run as they are written", async () => {
  expect(skillBlocks.map(({ language }) => language)).toEqual(['csharp', 'text', 'sh', 'sh', 'sh']);
  expect((await shell(skill.cliCall)).json.result.guides).toMatchObject([{ path: Object.keys(guide)[0] }]);
  const { unityVersion } = await editor.record();
  for (const example of [skill.cliRun, skill.plainWrite])
    expect(await shell(example)).toMatchObject({ code: 0, stderr: '', json: { result: { value: unityVersion } } });
  await editor.bridge.eval('GameObject.Find("Troll").SetActive(false)');
  expect((await shell(sending(skill.plainWrite, skill.addRigidbodies))).code).toBe(0);
  await expectEnemiesHaveBodies(editor);
});

test('the instructions beside the queue run as they are written, and come back when Temp is emptied', async () => {
  const instructions = path.join(editor.layout.root, 'README.md');
  await fs.remove(instructions);
  await expect.poll(() => fs.pathExists(instructions)).toBe(true);
  const answers = [];
  for (const { code } of codeBlocks(await fs.readFile(instructions, 'utf8'))) answers.push((await shell(code)).json);
  expect(answers).toMatchObject([{ result: { guides: [{}] } }, { result: { value: 'Added Crate.' } }]);
});

test('wait.sh gives no earlier answer for a reused name, and no result that is not whole', async () => {
  await drop(editor, 'Task_Again é.cs', taskScript('return "first";'));
  await answerTo(editor, 'Task_Again é');
  const holder = await hold(editor, 'blocking');
  await drop(editor, 'Task_Again é.cs', taskScript('return "sécond";'));
  expect(await shell(`${wait} "Task_Again é.cs" 0`)).toMatchObject({ code: 3, json: { id: 'Task_Again é' } });
  await holder.release();
  expect(await shell(`${wait} "Task_Again é"`)).toMatchObject({ code: 0, json: { result: { value: 'sécond' } } });

  const result = path.join(editor.layout.results, 'result_Task_Again é.json');
  await fs.appendFile(result, '\0\0');
  expect((await shell(`bash Temp/DSHUnityBridge/wait.sh "Task_Again é" 0`)).code).toBe(0);
  await fs.truncate(result, 20);
  expect((await shell(`${wait} "Task_Again é" 0`)).code).toBe(3);
});

test('wait.sh finds in the history the answers that are no longer kept', async () => {
  const scripts = { 'Task_Short é': 'return "a \\"}} b";', Task_Failed: "throw new System.Exception('é'.ToString());" };
  for (const [id, body] of Object.entries(scripts)) {
    await drop(editor, `${id}.cs`, taskScript(body));
    await answerTo(editor, id);
  }
  const params = { code: "Enumerable.Repeat(new string('é', 100), 500)", maxBytes: 200_000 };
  await drop(editor, 'Task_Attached.json', JSON.stringify({ command: 'eval', params }));
  await answerTo(editor, 'Task_Attached');
  const waitForAll = () =>
    Promise.all([...Object.keys(scripts), 'Task_Attached'].map((id) => shell(`${wait} "${id}"`)));
  const kept = await waitForAll();
  expect(kept.map(({ code }) => code)).toEqual([0, 1, 0]);
  await fs.emptyDir(editor.layout.results);
  expect(await waitForAll()).toEqual(kept);
});

test('wait.sh explains wrong use and unknown ids', async () => {
  for (const args of ['', '../editor', 'a soon'])
    expect(await shell(`${wait} ${args}`)).toMatchObject({ code: 2, stderr: expect.stringContaining('Usage') });
  expect(await shell(`${wait} Task_Typo`)).toMatchObject({ code: 1, json: { error: { code: 'not_found' } } });
});

test('a package that was saved with CRLF and a BOM still provides a script that runs', async () => {
  const project = await ownProject();
  const script = path.join(project, 'Packages', packageName, 'Shell~/wait.sh');
  await fs.writeFile(script, `\ufeff${(await fs.readFile(script, 'utf8')).replaceAll('\n', '\r\n')}`);
  await (await ownEditor({}, project)).bridge.call('status');
  expect(await shellIn(project)(skill.plainWrite)).toMatchObject({ code: 0, stderr: '' });
});

test("the project's CLI serves its project from any folder, and is no edit to the package", async () => {
  const cli = (args: string) => shellIn('/')(`node "${path.join(editor.project, projectCli)}" ${args} --json`);
  expect((await cli('eval Application.dataPath')).json.result.value).toBe(path.join(editor.project, 'Assets'));
  for (const args of ['install', `history report --out "${editor.project}/report.html"`])
    expect((await cli(args)).json.error.message).toContain('from the plugin or from npm');
  expect((await cli('doctor')).json).toMatchObject({ ok: true });
  expect(await packageState(editor.project)).toBe('up to date');
});
