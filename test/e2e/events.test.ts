import path from 'node:path';
import fs from 'fs-extra';
import { beforeEach, expect, test } from 'vitest';
import { errorOf, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { withUgui } from '../support/ui-packages.js';

const door = `using System.Collections.Generic; using UnityEngine;
public class Door : MonoBehaviour {
  public static List<string> heard = new List<string>();
  public void Open() => heard.Add("Open");
  public void Turn(int steps) => heard.Add("int " + steps);
  public void Turn(float angle) => heard.Add("float " + angle);
  public void Turn(string how) => heard.Add("string " + how);
  public void Fade(float level) => heard.Add("Fade " + level);
  public void Dim() => heard.Add("Dim");
  public void Dim(float level) => heard.Add("Dim " + level);
  public void Face(Transform other) => heard.Add("Transform " + other.name);
  public void Face(Material paint) => heard.Add("Material " + paint.name);
  public void Hit(int damage, string cause) => heard.Add("Hit " + damage + cause);
  public bool TryOpen() => true;
  public void Shade(LightType kind) { }
  public void Shut() => heard.Add("Door shut");
}`;
const lock = 'public class Lock : UnityEngine.MonoBehaviour { public void Shut() => Door.heard.Add("Lock shut"); }';
const lever = `using UnityEngine; using UnityEngine.Events;
public class Lever : MonoBehaviour {
  [System.Serializable] public class Stage { public string label; public UnityEvent onReached; }
  public UnityEvent onPull; public UnityEvent<float> onSlide; public UnityEvent<int, string> onHit;
  public Stage[] stages;
  public void Ring() => Door.heard.Add("Ring " + name);
}`;
const files = { ...withUgui, 'Assets/Door.cs': door, 'Assets/Lock.cs': lock, 'Assets/Lever.cs': lever };
const editor = sharedEditor({ files });
const call = (command, params?) => resultOf(editor.bridge.call(command, params));
const run = (code) => valueOf(editor.bridge.eval(code));
const write = (property, value, target = 'Lever') => editor.bridge.call('set_property', { target, property, value });
const set = (property, value, target?) => resultOf(write(property, value, target));
const read = async (property) => (await call('inspect_object', { target: 'Lever', property })).value;
const raw = 'onPull.m_PersistentCalls.m_Calls';

/** What the listeners do in the running game. */
async function heard(code) {
  await call('play', { action: 'enter' });
  try {
    return await run(`Door.heard.Clear(); var lever = GameObject.Find("Lever").GetComponent<Lever>();
      var gate = GameObject.Find("Gate"); ${code}; return Door.heard;`);
  } finally {
    await call('play', { action: 'exit' });
  }
}

beforeEach(() =>
  run(`foreach (var old in UnityEngine.SceneManagement.SceneManager.GetActiveScene().GetRootGameObjects())
      UnityEngine.Object.DestroyImmediate(old);
    new GameObject("Gate", typeof(Door), typeof(Lock), typeof(Light)); new GameObject("Lever", typeof(Lever));`),
);

test('each listener reaches the component and the overload that fit, after the scene is opened again', async () => {
  await call('create_asset', { path: 'Assets/Oak.mat' });
  const to = (method, argument?) => ({ target: 'Gate', method, argument });
  const properties = {
    onPull: [
      ...[to('Open'), to('Turn', 2), to('Turn', 2.5), to('Turn', 'left'), to('Fade', 1)],
      ...[to('Face', 'Lever'), to('Face', 'Assets/Oak.mat'), to('Lock.Shut'), { method: 'ring' }],
      ...[{ ...to('enabled', false), component: 'Light' }, to('name', 'Portal'), to('SetActive', false)],
    ],
    onSlide: [to('Dim'), { ...to('Dim'), dynamic: false }, to('Dim', 3), to('intensity')],
    onHit: [to('Hit')],
    stages: [{ label: 'first', onReached: [to('Open')] }],
  };
  await call('set_property', { target: 'Lever', properties });
  await call('save_scene', { path: 'Assets/Wired.unity' });
  await call('open_scene', { path: 'Assets/Wired.unity' });
  expect(await fs.readFile(path.join(editor.project, 'Assets/Wired.unity'), 'utf8')).toMatch(
    /m_TargetAssemblyTypeName: UnityEngine.GameObject, UnityEngine\s+m_MethodName: SetActive\s+m_Mode: 6/,
  );
  expect(
    await heard(`lever.onPull.Invoke(); lever.onSlide.Invoke(7); lever.onHit.Invoke(4, "fire");
      lever.stages[0].onReached.Invoke(); var light = gate.GetComponent<Light>();
      Door.heard.Add($"{gate.name} {gate.activeSelf} {light.enabled} {light.intensity}")`),
  ).toEqual([
    ...['Open', 'int 2', 'float 2.5', 'string left', 'Fade 1', 'Transform Lever', 'Material Oak', 'Lock shut'],
    ...['Ring Lever', 'Dim 7', 'Dim', 'Dim 3', 'Hit 4fire', 'Open', 'Portal False False 7'],
  ]);

  const shown = { onPull: await read('onPull'), onSlide: await read('onSlide') };
  expect(shown.onPull[9]).toEqual({
    target: expect.objectContaining({ path: 'Gate', type: 'Light' }),
    method: 'enabled',
    argument: false,
  });
  await call('set_property', { target: 'Lever', properties: shown });
  expect((await call('status')).activeScene.isDirty).toBe(false);
});

test.each([
  [{ target: 'Gate', method: 'Opne' }, 'not_found', 'Its methods include Open, Turn'],
  [{ target: 'Gate', method: 'Shut' }, 'ambiguous_target', "Pass 'component'"],
  [{ target: 'Gate', method: 'Open', argument: 1 }, 'invalid_param', 'Door.Open()'],
  [{ target: 'Gate', method: 'SetActive' }, 'invalid_param', 'SetActive(Boolean)'],
  [{ target: 'Gate', method: 'TryOpen' }, 'invalid_param', 'returns void'],
  [{ target: 'Gate', method: 'Shade', argument: 1 }, 'invalid_param', 'Shade(LightType)'],
  [{ target: 'Gate', method: 'Hit' }, 'invalid_param', 'Hit(Int32, String)'],
  [{ target: 'Gate', method: 'Face', argument: 'Nobody' }, 'not_found', 'Nobody'],
  [{ target: 'Gate', methd: 'Open' }, 'invalid_param', "no 'methd'"],
  [{ target: null, method: 'Open' }, 'missing_param', "'target'"],
  [{ m_Target: 'Gate', m_MethodName: 'Fade', m_Mode: 'Int' }, 'invalid_param', 'Fade(Single)'],
  [{ m_Target: 'Gate', m_MethodName: 'Unlock' }, 'not_found', 'Unlock'],
])('%j is refused, and the event stays as it was', async (listener, code, text) => {
  await set('onPull', [{ target: 'Gate', method: 'Open' }]);
  const error = await errorOf(write('onPull', [{ method: 'Ring' }, listener]));
  expect(error).toMatchObject({ code, message: expect.stringContaining(text) });
  expect(await read('onPull')).toMatchObject([{ method: 'Open' }]);
});

test('listeners are added and changed by index, by their serialized fields, and in a new component', async () => {
  await set('onPull[0]', { target: 'Gate', method: 'SetActive', argument: true });
  await set('onPull[0]', { method: 'Open' });
  await set('onPull[1]', { target: 'Gate', method: 'Turn', argument: 1 });
  await set('onPull[1].argument', 2);
  await set(`${raw}[2]`, { m_Target: 'Gate', m_MethodName: 'Turn', m_Arguments: { m_StringArgument: 'raw' } });
  const fields = { [`${raw}.size`]: 4, [`${raw}[3].m_MethodName`]: 'Open', [`${raw}[3].m_Target`]: 'Gate' };
  await call('set_property', { target: 'Lever', properties: fields });
  await set('onSlide', { m_PersistentCalls: { m_Calls: [{ m_Target: 'Gate', m_MethodName: 'Fade' }] } });
  expect((await errorOf(write(`${raw}[0].m_MethodName`, 'Gone'))).code).toBe('not_found');
  const onPull = [{ target: 'Gate', method: 'Ring' }];
  await call('add_component', { target: 'Gate', type: 'Lever', properties: { onPull } });
  const triggers = [{ eventID: 'PointerClick', callback: [{ method: 'Open' }] }];
  await call('add_component', { target: 'Gate', type: 'EventTrigger', properties: { triggers } });
  await call('add_component', { target: 'Gate', type: 'InputField', properties: { onEndEdit: [{ method: 'Turn' }] } });
  expect(
    await heard(`lever.onPull.Invoke(); lever.onSlide.Invoke(5); gate.GetComponent<Lever>().onPull.Invoke();
      gate.GetComponent<UnityEngine.EventSystems.EventTrigger>().OnPointerClick(null);
      gate.GetComponent<UnityEngine.UI.InputField>().onEndEdit.Invoke("typed")`),
  ).toEqual(['Open', 'int 2', 'string raw', 'Open', 'Fade 5', 'Ring Gate', 'Open', 'string typed']);
});

test('a dead listener is marked, and stays as it is when the list is written around it', async () => {
  const open = { target: 'Gate', method: 'Open' };
  await set('onPull', [open, { target: 'Gate', method: 'Lock.Shut' }, { ...open, state: 'Off' }]);
  await run(`var data = new SerializedObject(GameObject.Find("Lever").GetComponent<Lever>());
    data.FindProperty("${raw}.Array.data[0].m_MethodName").stringValue = "Unlock"; data.ApplyModifiedProperties();`);
  await call('remove_component', { target: 'Gate', component: 'Lock' });
  const dead = await read('onPull');
  expect(dead.map((listener) => listener.dead)).toEqual([
    'Door has no Unlock that fits its mode, Void.',
    'It has no target.',
    'Its state is Off.',
  ]);
  await set('onPull', [dead[2], open, dead[0], dead[1]]);
  expect(await read('onPull')).toEqual([dead[2], { target: dead[0].target, method: 'Open' }, dead[0], dead[1]]);
  await call('undo');
  expect(await read('onPull')).toEqual(dead);
});

test('a prefab calls its own parts, and an instance may call the scene', async () => {
  await run('new GameObject("Hatch", typeof(Door)).transform.SetParent(GameObject.Find("Lever").transform);');
  const prefab = 'Assets/Lever.prefab';
  await call('create_prefab', { target: 'Lever', path: prefab });
  expect((await errorOf(write('onPull', [{ target: 'Gate', method: 'Open' }], prefab))).message).toContain('scene');
  await set('onPull', [{ target: 'Hatch', method: 'Turn', argument: 'own' }], prefab);
  await set('onPull[1]', { target: 'Gate', method: 'Turn', argument: 'scene' });
  await call('save_scene', { path: 'Assets/Instance.unity' });
  await call('open_scene', { path: 'Assets/Instance.unity' });
  expect(await heard('lever.onPull.Invoke()')).toEqual(['string own', 'string scene']);
  expect(await read('onPull')).toMatchObject([{ target: { path: 'Lever/Hatch' } }, { target: { path: 'Gate' } }]);
});
