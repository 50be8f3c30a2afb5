import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { errorOf, ownEditor, sharedEditor, valueOf } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';

const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';
const sprite = (name: string) =>
  `    - name: ${name}\n      rect: {x: 0, y: 0, width: 1, height: 1}\n      pivot: {x: 0.5, y: 0.5}\n`;
const editor = sharedEditor({
  files: {
    'Assets/Run.png': Buffer.from(pixel, 'base64'),
    'Assets/Run.png.meta':
      `fileFormatVersion: 2\nguid: ${'ab'.repeat(16)}\nTextureImporter:\n  textureType: 8\n  spriteMode: 2\n` +
      `  spriteSheet:\n    sprites:\n${['Run_0', 'Run_1', 'Run_2'].map(sprite).join('')}`,
    'Assets/Glow.cs': 'public class Glow : UnityEngine.MonoBehaviour { public float power; public string title; }',
    'Assets/Footsteps.cs': 'public class Footsteps : UnityEngine.StateMachineBehaviour { public int loud = 3; }',
  },
});
const { ok, read, refused, snapshot } = callsTo(editor);
const run = (code: string) => valueOf(editor.bridge.eval(`using UnityEditor.Animations; ${code}`));
const inspect = (target: string) => ok('inspect_animation', { target });
const frames = ['Run_0', 'Run_1', 'Run_2'].map((name) => `Assets/Run.png#${name}`);

/** Keys at 0, 1, 2 and more seconds. */
const keys = (...values: unknown[]) => values.map((value, second) => [second, value]);

/** Makes the Editor read the file again, so that nothing is left that only memory held. */
async function reopen(file: string) {
  await fs.appendFile(path.join(editor.project, file), '\n');
  await ok('refresh_assets');
}

const hero = {
  parameters: [
    { name: 'Speed', type: 'float', default: 0.05 },
    { name: 'Lives', type: 'int', default: 3 },
    { name: 'On ground', type: 'bool', default: true },
    { name: 'Jump', type: 'trigger' },
  ],
  states: [
    { name: 'Run', clip: { loop: true, sprites: frames }, speed: 2 },
    { name: 'Idle' },
    { name: 'Jump', clip: { curves: [{ property: 'position', keys: keys([0, 0, 0], [0, 4, 0]) }] } },
    { name: 'Dead', clip: { curves: [{ path: 'Hat', property: 'active', keys: keys(1, 0) }] } },
  ],
  defaultState: 'Idle',
  transitions: [
    { from: 'Run', to: 'Idle', conditions: ['Speed < 0.1'], duration: 0.25 },
    { from: 'Idle', to: 'Run', conditions: ['Speed > 0.1', 'On ground'] },
    { from: 'Idle', to: 'Jump', conditions: ['Jump'] },
    { from: 'Jump', to: 'Exit', exitTime: 1 },
    { from: 'Any', to: 'Dead', conditions: ['Lives == 0', '!On ground'] },
  ],
};
const write = (name: string, more = {}) => ok('set_animator', { path: `Assets/${name}.controller`, ...hero, ...more });
const load = (name: string) => `AssetDatabase.LoadAssetAtPath<AnimatorController>("Assets/${name}.controller")`;

test('in Play mode, parameters move the state, and curves and sprites move the object', async () => {
  await ok('create_object', { name: 'Hero' });
  await ok('create_object', { name: 'Hat', parent: 'Hero' });
  await ok('add_component', { target: 'Hero', type: 'SpriteRenderer' });
  await write('Hero', { target: 'Hero' });
  await ok('save_scene', { path: 'Assets/Main.unity' });
  await reopen('Assets/Hero.controller');
  await ok('play', { action: 'enter' });
  const animator = 'var it = GameObject.Find("Hero").GetComponent<Animator>();';
  expect((await inspect('Hero')).playing).toMatchObject({ state: 'Idle', parameters: { Lives: 3, Jump: false } });
  await run(`${animator} it.SetFloat("Speed", 1); return 0;`);
  await expect.poll(async () => (await inspect('Hero')).playing.state).toBe('Run');
  const seen = await run(`${animator} var seen = new List<object>();
    void After(float seconds, Func<object> look) { it.Update(0); it.Update(seconds); seen.Add(look()); }
    bool In(string state) => it.GetCurrentAnimatorStateInfo(0).IsName(state);
    it.Play("Run");
    After(0.05f, () => it.GetComponent<SpriteRenderer>().sprite.name);
    After(0.1f, () => it.GetComponent<SpriteRenderer>().sprite.name);
    it.SetFloat("Speed", 0); After(0.1f, () => it.IsInTransition(0)); After(0.2f, () => In("Idle"));
    it.SetTrigger("Jump"); After(0.25f, () => it.transform.position.y); After(0.8f, () => In("Idle"));
    it.SetInteger("Lives", 0); it.SetBool("On ground", false);
    After(0.6f, () => it.transform.Find("Hat").gameObject.activeSelf);
    After(0.6f, () => it.transform.Find("Hat").gameObject.activeSelf);
    return seen;`);
  await ok('play', { action: 'exit' });
  expect(seen).toEqual(['Run_1', 'Run_0', true, true, 1, true, true, false]);
});

test('a controller reads back as it was declared, and writing that changes no byte', async () => {
  const file = 'Assets/Same.controller';
  await write('Same');
  const text = await read(file);
  await ok('set_animator', (await inspect(file)).declaration);
  expect(await read(file)).toBe(text);
  await reopen(file);
  expect(await inspect(file)).toEqual({ declaration: { path: file, ...hero } });
});

test('a rewrite keeps references, leaves no orphan, and goes back by undo, revert and a failing batch', async () => {
  const file = 'Assets/Again.controller';
  await ok('create_object', { name: 'User' });
  await ok('create_object', { name: 'Hat', parent: 'User' });
  await ok('add_component', { target: 'User', type: 'SpriteRenderer' });
  const { guid } = await write('Again', { target: 'User' });
  const smaller = { path: file, states: [{ name: 'Idle', clip: { sprites: frames } }, { name: 'Fly' }] };
  const before = await snapshot();
  expect((await ok('set_animator', smaller, { dryRun: true })).changes[0]).toContain("removing state 'Run'");
  const steps = [
    { command: 'set_animator', params: smaller },
    { command: 'set_animator', params: { ...smaller, path: 'Assets/Other.controller', target: 'User' } },
    { command: 'delete_object', params: { target: 'Nobody' } },
  ];
  await errorOf(editor.bridge.call('batch', { steps }));
  expect(await snapshot()).toEqual(before);
  expect((await inspect('User')).declaration).toEqual({ path: file, ...hero });

  const answer: any = await editor.bridge.call('set_animator', smaller);
  expect(answer.result).toMatchObject({ guid, removedStates: ['Run', 'Jump', 'Dead'] });
  expect((await inspect('User')).declaration).toMatchObject({ ...smaller, transitions: [] });
  expect((await read(file)).match(/^--- /gm)).toHaveLength(5);
  await ok('revert', { id: answer.id });
  expect(await snapshot()).toEqual(before);
  expect((await inspect('User')).declaration).toEqual({ path: file, ...hero });

  await ok('set_animator', smaller);
  await ok('undo');
  await ok('undo', { action: 'redo' });
  expect((await inspect('User')).declaration).toMatchObject(smaller);
  await ok('undo');
  expect(await read(file)).not.toContain('Fly');
  await reopen(file);
  expect((await inspect('User')).declaration).toEqual({ path: file, ...hero });
});

test('reverting a new controller takes away its file and the Animator', async () => {
  await ok('create_object', { name: 'Plain' });
  const before = await snapshot();
  const params = { path: 'Assets/New/Plain.controller', states: [{ name: 'Idle' }], target: 'Plain' };
  await ok('revert', { id: (await editor.bridge.call('set_animator', params)).id });
  expect(await snapshot()).toEqual(before);
  expect(await run('return GameObject.Find("Plain").GetComponents<Component>().Length;')).toBe(1);
});

const link = (more: object) => ({ transitions: [{ from: 'Idle', to: 'Run', ...more }] });
const curve = (more: object) => ({ states: [{ name: 'A', clip: { curves: [{ keys: keys(0, 1), ...more }] } }] });
const badCurve = (more: object) => ({ ...curve(more), defaultState: 'A', transitions: [] });
test.each([
  [link({ to: 'Runn' }), /'Runn', which is no state.*'Run'/],
  [link({ from: 'Any', to: 'Exit' }), /no transition from Any to Exit/],
  [link({ from: 'Any' }), /Without a condition/],
  [link({ conditions: ['Sped > 1'] }), /names no parameter.*'Speed'/],
  [link({ conditions: ['Speed == 1'] }), /float only with > or </],
  [link({ conditions: ['Speed >= 1'] }), /float only with > or </],
  [link({ conditions: ['Speed'] }), /float only with > or </],
  [link({ conditions: ['Lives > 0.5'] }), /whole number/],
  [link({ conditions: ['!Jump'] }), /does not fit the trigger/],
  [link({ conditions: ['On ground > 0'] }), /does not fit the bool/],
  [{ defaultState: 'Sleep' }, /'defaultState' names 'Sleep'/],
  [{ states: [{ name: 'A' }, { name: 'A' }] }, /Two of 'states' are named 'A'/],
  [{ states: [{ name: 'A', clip: 'Assets/None.anim' }] }, /No asset matches/],
  [{ parameters: [{ name: 'A', type: 'int', default: 0.5 }] }, /parameters\[0\].default.*whole number/],
  [badCurve({ property: 'positon.x' }), /no property 'positon.x'.*'position'/],
  [badCurve({ property: 'position.w' }), /no property 'position.w'/],
  [badCurve({ property: 'position' }), /list of 3 numbers/],
  [badCurve({ property: 'active' }), /Animator's own object/],
  [badCurve({ property: 'title', component: 'Glow' }), /Glow has no property 'title'.*power/],
  [badCurve({ property: 'enabled', component: 'Renderer' }), /Pass the exact type/],
  [badCurve({ property: 'power', component: 'Glwo' }), /no component type 'Glwo'/],
  [badCurve({ property: 'scale.x', keys: keys(0, 1).reverse() }), /not later than/],
  [badCurve({ property: 'sprite', component: 'SpriteRenderer', keys: keys('Assets/Glow.cs') }), /Sprite is needed/],
  [{ ...badCurve({ property: 'scale.x', path: 'Hta' }), target: 'Hero' }, /no child 'Hta'/],
  [{ ...badCurve({ property: 'range', component: 'Light' }), target: 'Hero' }, /has no Light/],
])('%j is refused with its cause', async (fault, cause) => {
  expect((await refused('set_animator', { path: 'Assets/Bad.controller', ...hero, ...fault })).message).toMatch(cause);
});

test('what a declaration cannot express is named, kept, and lost only when that is asked for', async () => {
  const file = 'Assets/Rich.controller';
  await write('Rich');
  await run(`var controller = ${load('Rich')}; var top = controller.layers[0].stateMachine;
    controller.AddLayer("Face");
    controller.CreateBlendTreeInController("Move", out _).AddStateMachineBehaviour<Footsteps>();
    var (idle, inner) = (top.defaultState, top.AddStateMachine("Fight").AddState("Punch"));
    idle.transitions[0].offset = 0.5f;
    idle.AddTransition(inner).AddCondition(AnimatorConditionMode.Greater, 5, "Lives");
    inner.AddTransition(top.states[0].state, true);
    AssetDatabase.SaveAssets(); return 0;`);
  const { declaration, beyond } = await inspect(file);
  expect(beyond).toEqual([
    "layer 'Face'",
    "sub-state machine 'Fight'",
    "state 'Move' with behaviours",
    "state 'Move' with a blend tree",
    'transition Idle -> Run with an offset',
    'transition Idle -> Punch, which leaves the top level',
  ]);
  await ok('set_animator', { ...declaration, states: [...declaration.states, { name: 'Swim' }] });
  await reopen(file);
  expect((await inspect(file)).beyond).toEqual(beyond);

  const without = (list: string, name: string) => ({
    path: file,
    [list]: declaration[list].filter((one: any) => one.name !== name),
  });
  const why = async (params: object) => (await refused('set_animator', params)).message;
  expect(await why(without('states', 'Move'))).toMatch(/blend tree.*behaviours.*discard: true/);
  expect(await why({ path: file, transitions: [] })).toContain('Idle -> Run with an offset');
  expect(await why({ ...without('states', 'Run'), discard: true })).toContain('used by the transition Punch -> Run');
  expect(await why(without('parameters', 'Speed'))).toContain("'Speed' is still used by the blend tree");
  expect((await ok('set_animator', { ...without('states', 'Move'), discard: true })).discarded).toHaveLength(2);
  expect(await read(file)).not.toMatch(/BlendTree|MonoBehaviour/);
});

test('a clip animates what it names, holds the other axes, and keeps its events and GUID', async () => {
  const file = 'Assets/Pulse.anim';
  await ok('create_object', { name: 'Lamp', position: [5, 6, 7] });
  for (const type of ['Light', 'Glow']) await ok('add_component', { target: 'Lamp', type });
  const curves = [
    { property: 'position.y', keys: keys(0, 8) },
    { property: 'eulerAngles.y', keys: keys(0, 360) },
    { property: 'color', keys: keys('#000000', '#ff0000') },
    { property: 'power', keys: keys(0, 32), ease: 'smooth' },
    { component: 'Light', property: 'enabled', keys: keys(false, true, true) },
  ];
  const { guid } = await ok('set_clip', { path: file, target: 'Lamp', curves });
  const clip = `var clip = AssetDatabase.LoadAssetAtPath<AnimationClip>("${file}");`;
  await run(`${clip} AnimationUtility.SetAnimationEvents(clip, new[] { new AnimationEvent { functionName = "Ring" } });
    AssetDatabase.SaveAssets(); return 0;`);
  expect(await ok('set_clip', { path: file, loop: true })).toMatchObject({ guid, length: 2, loop: true });
  const text = await read(file);
  expect(text).toMatch(/m_LoopTime: 1[^]*attribute: localEulerAnglesRaw.y[^]*functionName: Ring/);
  const { declaration, beyond } = await inspect(file);
  expect(beyond).toEqual(['events']);
  await ok('set_clip', declaration);
  expect(await read(file)).toBe(text);
  await reopen(file);
  const sampled = await run(`${clip} var lamp = GameObject.Find("Lamp"); clip.SampleAnimation(lamp, 0.25f);
    return new object[] { lamp.transform.position, Mathf.Round(lamp.transform.eulerAngles.y),
      lamp.GetComponent<Light>().color.r, lamp.GetComponent<Glow>().power, lamp.GetComponent<Light>().enabled };`);
  expect(sampled).toEqual([{ x: 5, y: 2, z: 7 }, 90, 0.25, 5, false]);

  const user = { path: 'Assets/Lamp.controller', states: [{ name: 'On', clip: file }], target: 'Plain' };
  expect((await ok('set_animator', user)).notes[0]).toContain("curves of 'Pulse' animate nothing on 'Plain'");
  expect((await inspect('Plain')).declaration.states).toEqual(user.states);
});

const corpus = process.env.UNITY_CORPUS;
test.skipIf(!corpus)('writing back what was read changes nothing in real controllers', async () => {
  const names = await fs.readdir(corpus!, { recursive: true, encoding: 'utf8' });
  const controllers = names.filter((name) => name.endsWith('.controller'));
  const lines = async (file: string) => (await read(file)).replaceAll(',\n    type', ', type').split(/ *\n/).sort();
  expect(controllers.length).toBeGreaterThan(5);
  for (const [index, name] of controllers.entries()) {
    const file = `Assets/Real${index}/${path.basename(name)}`;
    await ok('write_file', { path: file, content: await fs.readFile(path.join(corpus!, name), 'utf8') });
    await ok('set_animator', { path: file });
    const [before, declared] = [await lines(file), await inspect(file)];
    await ok('set_animator', declared.declaration);
    expect(await lines(file), name).toEqual(before);
    await reopen(file);
    expect(await inspect(file), name).toEqual(declared);
  }
});

test('without the animation module, the package compiles and the commands say what to add', async () => {
  const { bridge } = await ownEditor({ files: { 'Packages/manifest.json': '{"dependencies":{}}' } });
  const error = await errorOf(bridge.call('set_clip', { path: 'Assets/A.anim' }));
  expect(error).toMatchObject({ code: 'unsupported', message: expect.stringContaining('com.unity.modules.animation') });
});

test("a batch's short answer keeps what a clip has to say", async () => {
  const params = { path: 'Assets/Told.anim', curves: [{ path: 'Arm', property: 'active', keys: keys(1, 0) }] };
  const { results } = await ok('batch', { steps: [{ command: 'set_clip', params }] });
  expect(results[0].result.notes).toEqual([expect.stringContaining('were not checked')]);
});
