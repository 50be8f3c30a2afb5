import path from 'node:path';
import fs from 'fs-extra';
import { beforeEach, describe, expect, test } from 'vitest';
import { realUnity } from '../support/editor.js';
import { answerTo, drop, errorOf, historyOf, ownEditor, resultOf, sharedEditor } from '../support/fixtures.js';
import { choose, windowOf } from '../support/policy.js';
import { callsTo } from '../support/project-files.js';

async function ask(editor, command, params) {
  const error = await errorOf(editor.bridge.call(command, params));
  expect(error).toMatchObject({ code: 'mode_restricted', message: expect.stringContaining(error.approvalId) });
  return error.approvalId;
}

describe.skipIf(realUnity)('in approval mode', () => {
  const editor = sharedEditor();
  const { ok, names } = callsTo(editor);
  const window = windowOf(editor);
  const create = (name) => ask(editor, 'create_object', { name });
  const fileOf = (id) => path.join(editor.layout.claimed, `unapproved.${id}.json`);
  async function inAuto(code) {
    choose(editor);
    await resultOf(editor.bridge.eval(code));
    choose(editor, { mode: 'approval' });
  }

  beforeEach(() => void choose(editor, { mode: 'approval' }));

  test('a change waits in the window with its dry run, reads go on, and Approve runs it once', async () => {
    const id = await create('Crate');
    await expect.poll(window.text).toContain('Create Crate');
    expect(await names()).not.toContain('Crate');
    expect((await editor.bridge.wait(id, { waitMs: 1500 })).error.code).toBe('pending');
    const request = await fs.readFile(fileOf(id));

    await window.click('Approve', id);
    expect(await editor.bridge.wait(id)).toMatchObject({ id, ok: true, result: { name: 'Crate' } });
    await drop(editor, `${id}.json`, request);
    await expect.poll(async () => (await editor.bridge.wait(id)).error?.code).toBe('mode_restricted');
    await window.click('Deny');
    expect((await names()).filter((name) => name === 'Crate')).toHaveLength(1);
  });

  test('a dry run needs no approval, and a wrong request gets its own error', async () => {
    const dryRun = await resultOf(editor.bridge.call('create_object', { name: 'A' }, { dryRun: true }));
    expect(dryRun).toMatchObject({ dryRun: true, wouldAnswer: 'mode_restricted' });
    expect((await errorOf(editor.bridge.call('delete_object', { target: 'Nothing' }))).code).toBe('not_found');
    expect(await window.text()).not.toContain('Waiting for your approval');
  });

  test('it ends unrun when denied, cancelled, tampered with or left unanswered', async () => {
    const ids = [];
    for (let i = 0; i < 6; i++) ids.push(await create('Never'));
    const [denied, cancelled, dropped, edited, deleted, expired] = ids;
    await window.click('Deny', denied);
    await editor.bridge.cancel(cancelled);
    await drop(editor, `${dropped}.cancel`, '');
    await fs.writeJson(fileOf(edited), { command: 'create_object', params: { name: 'Never' }, origin: 'other' });
    await window.click('Approve', edited);
    await fs.remove(fileOf(deleted));
    // Five minutes pass.
    await inAuto(`object Member(object owner, string name) => (owner as Type ?? owner.GetType()).GetMember(name)[0] switch {
        System.Reflection.FieldInfo field => field.GetValue(owner),
        var property => ((System.Reflection.PropertyInfo)property).GetValue(owner) };
      var services = Member(typeof(DSH.UnityBridge.Change).Assembly.GetType("DSH.UnityBridge.Bridge"), "Services");
      var last = ((object[])Member(Member(services, "Approvals"), "Open")).Last();
      last.GetType().GetField("expires").SetValue(last, (DateTime)Member(last, "expires") - TimeSpan.FromMinutes(5));`);

    const errors = await Promise.all(ids.map((id) => errorOf(editor.bridge.wait(id))));
    expect(errors.map(({ code }) => code).join(' ')).toBe(
      'cancelled cancelled cancelled interrupted interrupted timeout',
    );
    expect(errors.every(({ ran }) => ran === 'no')).toBe(true);
    expect((await historyOf(editor)).filter(({ id }) => id === expired)).toMatchObject([{ type: 'finished' }]);
    expect(await names()).not.toContain('Never');
  });

  test('a script is repaired first, shown whole, and still there after a reload', async () => {
    const code = `${'// filler\n'.repeat(400)}new StringBuilder("<b>ran</b>").ToString()`;
    const { error, repairs } = await editor.bridge.eval(code);
    expect([error.code, repairs.length]).toEqual(['mode_restricted', 1]);
    const answer = editor.bridge.wait(error.approvalId);
    await inAuto('EditorUtility.RequestScriptReload();');
    await expect.poll(() => fs.readFile(editor.logFile, 'utf8')).toContain('Reloading assemblies');

    await window.click('Next', 'page 1 of 2');
    await expect.poll(window.text).toMatch(/using System.Text;.*<b>ran/s);
    await window.click('Approve', error.approvalId);
    expect((await answer).result).toEqual({ value: '<b>ran</b>' });
  });

  test('a batch is one approval, also with a script or with a step that needs an earlier one', async () => {
    const script = (code) => ({ command: 'eval', params: { code } });
    const steps = [
      { command: 'create_object', params: { name: 'Batched' } },
      { command: 'add_component', params: { target: { $ref: '$0.id' }, type: 'Rigidbody' } },
      { command: 'save_scene', params: { path: 'Assets/Saved.unity' } },
      { command: 'open_scene', params: { path: 'Assets/Saved.unity' } },
      script('GameObject.Find("Batched").GetComponent<Rigidbody>().mass'),
    ];
    const broken = await errorOf(editor.bridge.call('batch', { steps: [steps[0], script('nope')], atomic: false }));
    expect(broken.code).toBe('compile_error');
    const id = await ask(editor, 'batch', { steps, atomic: false });
    await expect.poll(window.text).toMatch(/Step 0, create_object: Create Batched.*code: GameObject.Find/s);
    expect(await names()).not.toContain('Batched');
    await window.click('Approve', id);
    expect((await resultOf(editor.bridge.wait(id))).results.at(-1).result).toEqual({ value: 1 });
    await inAuto('UnityEditor.SceneManagement.EditorSceneManager.MarkSceneDirty(Camera.main.gameObject.scene);');
  });

  test('a loss is spelled out, and may be approved; a profile chosen meanwhile still holds', async () => {
    choose(editor, { mode: 'approval', allow: ['new_scene'] });
    const [hidden, losing] = [await create('Hidden'), await ask(editor, 'new_scene', { discardChanges: true })];
    await expect.poll(window.text).toContain('Cannot be taken back: new_scene discards the unsaved changes');
    await window.click('Approve', losing);
    await resultOf(editor.bridge.wait(losing));
    await window.click('guide');
    await window.click('Approve', hidden);
    expect((await errorOf(editor.bridge.wait(hidden))).code).toBe('surface_excluded');
    expect(await ok('status')).toMatchObject({ mode: 'approval', profile: 'guide' });
    expect(await fs.readFile(editor.logFile, 'utf8')).not.toMatch(/Exception|GUI Error/);
  });
});

test.skipIf(realUnity)('an approval ends as not run when the Editor is killed or quits', async () => {
  const killed = await ownEditor();
  choose(killed, { mode: 'approval' });
  const first = await ask(killed, 'create_object', { name: 'A' });
  await killed.close();

  const editor = await ownEditor({}, killed.project);
  expect((await answerTo(editor, first)).error).toMatchObject({ code: 'interrupted', ran: 'no' });
  const second = await ask(editor, 'create_object', { name: 'A' });
  await editor.quit();
  expect(await errorOf(editor.bridge.wait(second))).toMatchObject({ code: 'no_editor', ran: 'no' });
});
