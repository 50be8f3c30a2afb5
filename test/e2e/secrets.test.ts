import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { readAttachment } from '../../src/queue/attachments.js';
import { realUnity } from '../support/editor.js';
import { answerTo, drop, errorOf, historyOf, hold, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { choose, windowOf } from '../support/policy.js';

const commands = `using System.Linq; using DSH.UnityBridge; using UnityEditor; using UnityEngine;
[Command("publish", "Leaks all that it can.", Changes.Objects)] class Publish : Command<Publish.Params> {
  public class Account { [Param("", Secret = true)] public string token; }
  public class Params { public Account[] accounts; public bool fails; }
  protected override Change Plan(Params p, TaskContext task) => new Change("Use " + p.accounts[0].token, () => {
    var token = p.accounts[0].token;
    Debug.Log("Using " + token);
    if (p.fails) throw new System.Exception("Refused " + token);
    return new { length = token.Length, echo = Enumerable.Repeat(token + " again", 3000) };
  });
}
[Command("label", "Names an object.", Changes.Objects)] class Label : Command<Publish.Account> {
  protected override Change Plan(Publish.Account p, TaskContext task) =>
    new Change("Label", () => Camera.main.name = p.token).Affecting(ChangeKind.modified, Camera.main.gameObject);
}
class Signer : UnityEditor.Build.IPreprocessBuildWithReport {
  public int callbackOrder => 0;
  public void OnPreprocessBuild(UnityEditor.Build.Reporting.BuildReport report) =>
    Debug.Log($"Signing with {PlayerSettings.Android.keystorePass} and {PlayerSettings.Android.keyaliasPass}");
}`;
const editor = sharedEditor({ files: { 'Assets/Editor/Commands.cs': commands } });
const secret = 'hunter2"é';
const accounts = [{ token: secret }];

async function expectNoLeak(...shown) {
  const files = [editor.layout.history, editor.layout.results, editor.layout.staging].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  const texts = files
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => readAttachment(path.dirname(file), path.basename(file)).toString());
  expect(
    [...texts, JSON.stringify(shown)]
      .join('\n')
      .replaceAll('\0', '')
      .match(/.{0,200}hunter/g),
  ).toBeNull();
}

test('build gets its signing passwords, for that build only', async () => {
  await resultOf(editor.bridge.call('save_scene', { path: 'Assets/Main.unity' }));
  const answer = await editor.bridge.call('build', { keystorePass: secret, keyaliasPass: 'hunter3' });
  expect(answer.logs).toContainEqual({ type: 'log', message: 'Signing with [secret] and [secret]' });
  expect(await valueOf(editor.bridge.eval('PlayerSettings.Android.keystorePass'))).toBe('');

  const { request, taskSha256 } = (await historyOf(editor)).find(({ id }) => id === answer.id);
  expect([request.params, taskSha256]).toEqual([{ keystorePass: '[secret]', keyaliasPass: '[secret]' }, '']);
  expect((await errorOf(editor.bridge.call('build', request.params))).message).toContain('real value');
  await expectNoLeak(answer);
});

test('a changed property hides the secret, also as the value before a later task', async () => {
  const written = await editor.bridge.call('label', { token: secret });
  const later = await editor.bridge.eval('Camera.main.gameObject.name = "Main Camera";');
  expect([written, later].map(({ changes }) => changes?.[0].properties)).toEqual([
    [{ name: 'm_Name', before: 'Main Camera', after: '[secret]' }],
    [{ name: 'm_Name', before: '[secret]', after: 'Main Camera' }],
  ]);
  await expectNoLeak(written, later);
});

test('a result, its attachment, an error, and the Console after a reload keep the secret', async () => {
  const result = await resultOf(editor.bridge.call('publish', { accounts }));
  expect(result).toMatchObject({ length: secret.length, cut: { file: expect.any(String) } });
  const error = await errorOf(editor.bridge.call('publish', { accounts, fails: true }));
  await editor.bridge.eval('EditorUtility.RequestScriptReload();');
  await expect.poll(() => fs.readFile(editor.logFile, 'utf8')).toContain('Reloading assemblies');
  const logs = await resultOf(editor.bridge.call('get_logs'));
  expect(JSON.stringify(logs)).toContain('Using [secret]');
  await expectNoLeak(result, error, logs);
});

test('so does a request that is misspelt, quoted, broken or withdrawn', async () => {
  const params = { keystorePass: secret };
  const whole = JSON.stringify({ command: 'build', params });
  const files = [
    { command: 'biuld', params },
    { command: 'build', params: { KeystorePassword: secret } },
    { command: 'build', params: { keystorePass: [secret] } },
    { command: 'build', params: JSON.stringify({ ...params, target: 'Toaster' }) },
    { command: 'build', params: JSON.stringify(params).slice(0, -1) },
    { command: 'build', params, timeoutMs: 0 },
    { command: 'batch', params: { steps: { command: 'build', params } } },
    { command: 'batch', params: { steps: [{ command: 'publish', params: { accounts, fails: true } }] } },
    `[${whole}]`,
    whole.slice(0, -2),
    Buffer.from(whole, 'utf16le'),
  ];
  await Promise.all(files.map((content, i) => drop(editor, `bad${i}.json`, content)));
  for (const i of files.keys()) expect((await answerTo(editor, `bad${i}`)).ok).toBe(false);
  await expectNoLeak();
});

test('a task that never ran keeps only the values that a loaded command declares', async () => {
  const params = { pin: secret };
  const whole = JSON.stringify({ command: 'deploy', params });
  const files = [
    whole,
    { command: 'deploy', params: { name: secret } },
    { command: 'deploy', params, timeoutMs: 0 },
    { command: 'deploy', params, readOnly: true },
    { command: 'deploy', params: JSON.stringify(params) },
    { command: 'deploy', params: JSON.stringify(params).slice(0, -1) },
    { command: 'deploy', ...params },
    { params },
    { command: 'publish', params: { accounts: [params] } },
    { command: 'batch', params: { steps: [{ command: 'deploy', params }] } },
    { command: 'batch', params: { steps: JSON.stringify([{ command: 'deploy', params }]) } },
    { command: 'batch', params: { steps: { command: 'deploy', params } } },
    `[${whole}]`,
    whole.slice(0, -2),
    `{command: 'create_object', params: {pin: '${secret}'}}`,
    Buffer.from(whole, 'utf16le'),
  ];
  await Promise.all(files.map((content, i) => drop(editor, `never${i}.json`, content)));
  for (const i of files.keys()) expect((await answerTo(editor, `never${i}`)).ok).toBe(false);
  const held = await hold(editor, 'blocking');
  expect(await errorOf(editor.bridge.call('deploy', params, { timeoutMs: 50 }))).toMatchObject({ ran: 'no' });
  await held.release();
  const { id } = await editor.bridge.call('create_object', { name: 'Crate', ...params });
  await expectNoLeak();

  const records = await historyOf(editor);
  expect(records.find((record) => record.id === id).request.params).toEqual({ name: 'Crate', pin: '[secret]' });
  for (const record of records.filter((each) => each.id.startsWith('never'))) expect(record.taskSha256).toBe('');
});

test.skipIf(realUnity)('the window hides it, and Approve still passes it on', async () => {
  const window = windowOf(editor);
  choose(editor, { mode: 'approval' });
  const { approvalId } = await errorOf(editor.bridge.call('publish', { accounts }));
  await expect.poll(window.text).toContain('Use [secret]');
  await expectNoLeak(await window.text());
  await window.click('Approve');
  expect(await resultOf(editor.bridge.wait(approvalId))).toMatchObject({ length: secret.length });
  await expectNoLeak(await window.text());
});
