import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { realUnity } from '../support/editor.js';
import { hold, ownEditor, taskScript } from '../support/fixtures.js';
import { choose, windowOf } from '../support/policy.js';
import { arena, checkout, expectEnemiesHaveBodies, guide, sending, skill } from './examples.js';
import { canSandbox, sandboxOn } from './sandbox.js';

const cli = 'node Library/DSHUnityBridge/unity-bridge.cjs';
const wait = 'sh Temp/DSHUnityBridge/wait.sh';
const needsRepair = taskScript('return new StringBuilder("repaired").ToString();');

// While this file exists, loading the project's scripts does not end.
const slowLoad = {
  'Assets/Editor/Slow.cs': `[UnityEditor.InitializeOnLoad] static class Slow {
    static Slow() { while (System.IO.File.Exists("slow")) System.Threading.Thread.Sleep(20); } }`,
};

describe.runIf(canSandbox && !realUnity).each(['stale', 'clipped'] as const)('where files read %s', (view) => {
  test('the sandbox has its faults, and both routes work in it', async () => {
    const editor = await ownEditor({ ...arena, files: guide });
    const shell = await sandboxOn(editor.project, view);
    expect((await shell('touch a b; rm a; mv a b; mv a c')).stderr.match(/not permitted/g)).toHaveLength(2);
    expect((await shell(`echo $$; ls "${checkout}" "${editor.project}" | grep -v /`)).stdout.trim()).toBe('1');
    await shell('echo one > note');
    await editor.bridge.eval('System.IO.File.WriteAllText("note", "seven")');
    expect((await shell('cat note')).stdout).toBe(view === 'stale' ? 'one\n' : 'seve');

    expect((await shell(skill.cliCall)).stdout).toContain('Assets/Spawning/UNITYCOWORK.md');
    expect((await shell(sending(skill.cliRun, needsRepair))).json).toMatchObject({ result: { value: 'repaired' } });
    const dropped = await shell(sending(skill.plainWrite, needsRepair));
    expect(dropped).toMatchObject({ code: 1, stderr: '', json: { error: { code: 'compile_error' } } });
    for (const [example, added] of [
      [skill.plainWrite, 2],
      [skill.cliRun, 0],
    ] as const) {
      const { code, json } = await shell(sending(example, skill.addRigidbodies));
      expect([code, json.result.value]).toEqual([0, `Added ${added} Rigidbodies.`]);
    }
    await expectEnemiesHaveBodies(editor);

    // The second repair needs a request that was recorded after the history was first read.
    for (let round = 0; round < 2; round++) {
      const holder = await hold(editor, 'spanning');
      const sent = await shell(sending(skill.cliRun.replace('--json', '--json --wait-ms 200'), needsRepair));
      const written = await shell(skill.plainWrite.replace(/"\$id"\n/, '"$id" 0'));
      for (const each of [sent, written]) expect(each).toMatchObject({ code: 3, json: { error: { code: 'pending' } } });
      await holder.release();
      const answer = await shell(`${cli} wait ${sent.json.id} --json --wait-ms 10000`);
      expect(answer.json).toMatchObject({ result: { value: 'repaired' } });
      for (const waiter of [wait, `${cli} wait --json --wait-ms 10000`])
        expect((await shell(`${waiter} ${written.json.id}`)).json).toMatchObject({ ok: true });
    }

    choose(editor, { mode: 'approval' });
    const { approvalId } = (await shell(skill.plainWrite)).json.error;
    expect((await shell(`${wait} ${approvalId} 0`)).code).toBe(3);
    await windowOf(editor).click('Approve', approvalId);
    for (const waiter of [wait, `${cli} wait`]) expect((await shell(`${waiter} ${approvalId}`)).code).toBe(0);
  });

  test('a long reload is waited out, and a dead Editor is not', async () => {
    const editor = await ownEditor({ files: slowLoad });
    const shell = await sandboxOn(editor.project, view);
    expect((await shell(`${cli} status --json && touch slow`)).code).toBe(0);
    await editor.bridge.eval('EditorUtility.RequestScriptReload()');
    await expect.poll(async () => (await editor.record())?.state).toBe('reloading');
    const both = () => Promise.all([shell(skill.cliRun), shell(skill.plainWrite)]);
    const answers = both();
    await sleep(6500);
    await shell('mv slow over');
    for (const { json } of await answers) expect(json).toMatchObject({ ok: true });

    await expect.poll(async () => (await editor.record())?.state).toBe('ready');
    await sleep(300);
    await editor.kill();
    for (const { json } of await both()) expect(json).toMatchObject({ error: { code: 'no_editor' } });
  });
});
