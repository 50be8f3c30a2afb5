import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { answerTo, drop, errorOf, hold, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';

const commands = `using DSH.UnityBridge; using UnityEditor; using UnityEngine;
[Command("spawn", "Spawns a wave.", Changes.Objects)]
class Spawn : Command<Spawn.Params> {
  public enum Kind { Imp, Ogre }
  public class Params {
    [Param("How many.", Required = true, Min = 1, Max = 9)] public int count;
    public Kind kind; public Vector3[] points; public float speed = 0.5f; public bool fail;
  }
  protected override Change Plan(Params p, TaskContext task) => new Change("Spawn", () => {
    Undo.RegisterCreatedObjectUndo(new GameObject("Wave " + p.count), "");
    return p.fail ? throw new CommandException("no_room", "Full.") : p;
  });
}
[Command("reload", "Reloads.", Changes.Editor)]
class Reload : Command<NoParams> {
  static bool isOldDomain;
  class After : DurableContinuation {
    public string note;
    public override bool Poll(TaskContext task, out object result) { result = note; return !isOldDomain; }
  }
  protected override Change Plan(NoParams p, TaskContext task) => new Change("Reload", () => {
    isOldDomain = true;
    Debug.Log("before");
    EditorUtility.RequestScriptReload();
    return new After { note = "kept" };
  });
}
class Endless : Continuation {
  public override bool Poll(TaskContext task, out object result) { result = null; return false; }
}
[Command("linger", "Never ends.", TimeLimitMs = 200, ServedMeanwhile = true)]
class Linger : Query<NoParams> {
  protected override object Read(NoParams p, TaskContext task) => new Endless();
}
[Command("minutes_left", "Tells the running task's limit.", TimeLimitMs = 1800000, ServedMeanwhile = true)]
class MinutesLeft : Query<NoParams> {
  static object Member(object owner, string name) => (owner as System.Type ?? owner.GetType()).GetMember(name)[0] switch {
    System.Reflection.FieldInfo field => field.GetValue(owner),
    var property => ((System.Reflection.PropertyInfo)property).GetValue(owner) };
  protected override object Read(NoParams p, TaskContext task) {
    object value = typeof(Change).Assembly.GetType("DSH.UnityBridge.Bridge");
    foreach (var name in new[] { "Services", "Runner", "Current", "Deadline" }) value = Member(value, name);
    return System.Math.Ceiling(((System.DateTime)value - System.DateTime.UtcNow).TotalMinutes);
  }
}
[Command("status", "Takes a name of the package.", TimeLimitMs = 1)] class Usurper { }
[Command("wrong", "Derives from nothing.")] class Wrong { }`;

const editor = sharedEditor({ culture: 'tr-TR', files: { 'Assets/Editor/Commands.cs': commands } });
const spawn = (params: any, options = {}) => editor.bridge.call('spawn', params, options);
const wave = (count: number) => valueOf(editor.bridge.eval(`GameObject.Find("Wave ${count}")`));

test("a project's command is listed with a schema, and a misdeclared one harms no other", async () => {
  const names = (await resultOf(editor.bridge.call('list_commands'))).commands.map(({ name }: any) => name);
  expect(names).toEqual(expect.arrayContaining(['eval', 'spawn', 'wrong']));
  expect(names.filter((name: string) => /^behavior_|^run_tests/.test(name))).toEqual([]);
  expect((await resultOf(editor.bridge.call('list_commands', { name: 'spawn' }))).commands).toMatchObject([
    {
      mutating: true,
      params: {
        required: ['count'],
        additionalProperties: false,
        properties: {
          count: { type: 'integer', minimum: 1, maximum: 9, description: 'How many.' },
          kind: { enum: ['Imp', 'Ogre'] },
          points: { type: 'array', items: { type: 'array', minItems: 3 } },
          speed: { type: 'number', default: 0.5 },
        },
      },
    },
  ]);
  expect((await errorOf(editor.bridge.call('wrong'))).message).toContain('must derive from');
  expect(await resultOf(editor.bridge.call('status'))).toHaveProperty('unityVersion');
});

test('parameters are read in every usual form, whatever the culture', async () => {
  const params = { count: '2', kind: 'IMP', points: ['[1.5, 2, 3]', { x: 4, y: 5, z: 6 }], speed: null };
  const points = [
    { x: 1.5, y: 2, z: 3 },
    { x: 4, y: 5, z: 6 },
  ];
  expect(await resultOf(spawn(params))).toEqual({ count: 2, kind: 'Imp', points, speed: 0.5, fail: false });
});

test.each([
  [{}, 'missing_param', "'count' is required"],
  [{ count: 1.5 }, 'invalid_param', 'a whole number'],
  [{ count: 10 }, 'invalid_param', 'at most 9'],
  [{ count: 1e20 }, 'invalid_param', 'range'],
  [{ count: 1, speed: 1e39 }, 'invalid_param', 'range'],
  [{ count: 1, kind: 'Elf' }, 'invalid_param', 'one of Imp, Ogre'],
  [{ count: 1, points: ['[1, 2]'] }, 'invalid_param', "'points[0]' must be [x, y, z]"],
])('%j is refused', async (params, code, cause) => {
  expect(await errorOf(spawn(params))).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test('a dry run or a failure changes nothing', async () => {
  expect(await resultOf(spawn({ count: 7 }, { dryRun: true }))).toEqual({ dryRun: true, changes: ['Spawn'] });
  expect(await errorOf(spawn({ count: 7, fail: true }))).toEqual({ code: 'no_room', message: 'Full.' });
  expect(await wave(7)).toBeNull();
});

test('a command that reloads on purpose finishes after the reload', async () => {
  expect(await editor.bridge.call('reload')).toMatchObject({
    result: { value: 'kept' },
    logs: [{ message: 'before' }],
  });
});

test('a declared time limit is published, and lengthens that of a task that names none', async () => {
  const listed = async (name: string) => (await resultOf(editor.bridge.call('list_commands', { name }))).commands[0];
  expect(await listed('linger')).toMatchObject({ timeLimitMs: 200 });
  expect(await listed('status')).not.toHaveProperty('timeLimitMs');
  const { timeLimits } = await fs.readJson(path.join(editor.layout.root, 'editor.json'));
  expect(timeLimits).toEqual({ linger: 200, minutes_left: 1_800_000 });

  const step = { command: 'minutes_left' };
  await drop(editor, 'endless.json', { command: 'linger' });
  await expect.poll(async () => (await editor.record()).task?.ms).toBeGreaterThan(500);
  expect((await errorOf(editor.bridge.cancel('endless'))).code).toBe('cancelled');
  await drop(editor, 'one.json', step);
  await drop(editor, 'given.json', { ...step, timeoutMs: 300_000 });
  await drop(editor, 'steps.json', { command: 'batch', params: { steps: [step, { command: 'status' }, step] } });
  expect((await answerTo(editor, 'one')).result.value).toBe(30);
  expect((await answerTo(editor, 'given')).result.value).toBe(5);
  expect((await answerTo(editor, 'steps')).result.results[0].result.value).toBe(60);
});

test('a query that is served meanwhile passes a waiting script, and must answer at once', async () => {
  const held = await hold(editor, 'spanning');
  await drop(editor, 'passing.json', { command: 'minutes_left' });
  await drop(editor, 'lingering.json', { command: 'linger' });
  expect((await answerTo(editor, 'passing')).ok).toBe(true);
  expect((await answerTo(editor, 'lingering')).error.message).toContain('must answer at once');
  expect((await held.release()).ok).toBe(true);
});
