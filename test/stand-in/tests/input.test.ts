import { beforeAll, beforeEach, expect, test } from 'vitest';
import { resultOf, sharedEditor, valueOf } from '../../support/fixtures.js';
import { controls, noReloadOnPlay, withInputSystem } from '../../support/input-project.js';

const game = `using UnityEngine; using UnityEngine.InputSystem;
public class Game : MonoBehaviour {
  public static int presses, held;
  static readonly Unity.Profiling.ProfilerMarker Marker = new("Game.Litter");
  public static object litter;
  void Update() {
    if (Keyboard.current.spaceKey.wasPressedThisFrame) presses++;
    if (Keyboard.current.spaceKey.isPressed) held++;
    using (Marker.Auto()) litter = new byte[5000];
  }
}`;
const editor = sharedEditor({
  unfocused: true,
  files: { ...withInputSystem, ...noReloadOnPlay, 'Assets/Game.cs': game, 'Assets/Controls.inputactions': controls },
});
const usings = 'using UnityEngine.InputSystem; using UnityEngine.InputSystem.LowLevel; using UnityEditorInternal;';
const run = (code) => valueOf(editor.bridge.eval(`${usings}\n${code}`));
const play = (action) => resultOf(editor.bridge.call('play', { action }));

const frames = 'for (var end = Time.frameCount + 2; Time.frameCount < end;) await System.Threading.Tasks.Task.Yield();';
const space = 'InputSystem.QueueStateEvent(Keyboard.current, new KeyboardState(Key.Space));';
const release = 'InputSystem.QueueStateEvent(Keyboard.current, new KeyboardState());';
const ignoreFocus = `InputSystem.settings.backgroundBehavior = InputSettings.BackgroundBehavior.IgnoreFocus;
  InputSystem.settings.editorInputBehaviorInPlayMode = InputSettings.EditorInputBehaviorInPlayMode.AllDeviceInputAlwaysGoesToGameView;`;
const ready = `${ignoreFocus} InputSystem.EnableDevice(Keyboard.current);`;
const seen = (code) =>
  run(`Game.presses = Game.held = 0; ${code} ${frames} return new[] { Game.presses, Math.Sign(Game.held) };`);

beforeAll(() => run('new GameObject("Game").AddComponent<Game>();'));
beforeEach(async () => {
  await play('exit');
  await play('enter');
});

test('the manifest alone makes it the only active input', async () => {
  const defines = await run(
    'UnityEditor.Compilation.CompilationPipeline.GetAssemblies().First().defines.Where(name => name.Contains("_INPUT_"))',
  );
  expect(defines.filter((name) => name.startsWith('ENABLE'))).toEqual(['ENABLE_INPUT_SYSTEM']);
  expect((await editor.bridge.eval('Input.GetKey(KeyCode.A)')).error.message).toContain('switched active Input');
});

test('without focus a key reaches the game only after both settings and EnableDevice', async () => {
  expect(await seen(space)).toEqual([0, 0]);
  expect(await run('new[] { Keyboard.current.enabled, Keyboard.current.spaceKey.isPressed }')).toEqual([true, true]);
  expect(await seen(`${ignoreFocus} ${space}`)).toEqual([0, 0]);
  expect(await seen(`${ready} ${space}`)).toEqual([1, 1]);
});

test('a tap within one update, an update from a tick, and a stepped frame give no edge', async () => {
  expect(await seen(`${ready} ${space} ${release}`)).toEqual([0, 0]);
  expect(await seen(`${space} InputSystem.Update();`)).toEqual([0, 1]);
  await seen(release);
  await play('pause');
  await run(`Game.held = 0; ${space}`);
  await play('step');
  expect(await run('Game.held')).toBe(0);
});

test('events are whole states, triggers are no buttons, sticks have dead zones, and a touch must begin', async () => {
  const answer = await editor.bridge
    .eval(`${usings} ${ready} var (pad, screen) = (InputSystem.AddDevice<Gamepad>(), InputSystem.AddDevice<Touchscreen>());
    ${space} InputSystem.QueueStateEvent(Keyboard.current, new KeyboardState(Key.A));
    InputSystem.QueueStateEvent(pad, new GamepadState { leftStick = new Vector2(0.1f, 0) }.WithButton(GamepadButton.LeftTrigger));
    InputSystem.QueueStateEvent(screen, new TouchState { touchId = 1, phase = UnityEngine.InputSystem.TouchPhase.Moved });
    InputSystem.Update();
    return new object[] { Keyboard.current.spaceKey.isPressed, pad.leftTrigger.isPressed, pad.dpad.up.isPressed,
      pad.leftStick.ReadValue().x, screen.press.isPressed };`);
  expect(answer.result.value).toEqual([false, false, true, 0, false]);
  expect(answer.logs).toMatchObject([{ message: expect.stringContaining('button < 32') }]);
  await play('exit');
  expect(await run('InputSystem.devices.Count')).toBe(4);
  expect(await run('InputSystem.settings.backgroundBehavior')).toBe('ResetAndDisableNonBackgroundDevices');
});

test('fixed updates stop with time, and manual ones wait for the game', async () => {
  const mode = (name) => `InputSystem.settings.updateMode = InputSettings.UpdateMode.ProcessEvents${name};`;
  expect(await seen(`${ready} ${mode('InFixedUpdate')} Time.timeScale = 0; ${space}`)).toEqual([0, 0]);
  expect(await seen(mode('Manually'))).toEqual([0, 0]);
  expect((await seen('InputSystem.Update();'))[1]).toBe(1);
});

test('a hold counts real time, and an imported file gives its actions', async () => {
  const phases =
    await run(`${ready} var asset = AssetDatabase.LoadAssetAtPath<InputActionAsset>("Assets/Controls.inputactions");
    var interact = asset["Interact"]; interact.Enable();
    InputSystem.QueueStateEvent(Keyboard.current, new KeyboardState(Key.E)); InputSystem.Update();
    var first = interact.phase; System.Threading.Thread.Sleep(260); InputSystem.Update();
    return new object[] { first, interact.phase,
      AssetDatabase.LoadAllAssetsAtPath("Assets/Controls.inputactions").OfType<InputActionReference>().First().action.name };`);
  expect(phases).toEqual(['Started', 'Performed', 'Move']);
});

test('the profiler has nothing until a frame has passed, and then measures markers', async () => {
  const found = await run(`using UnityEditor.Profiling; using Unity.Profiling;
    var recorder = ProfilerRecorder.StartNew(ProfilerCategory.Memory, "GC Allocated In Frame");
    ProfilerDriver.enabled = true;
    var atOnce = new long[] { recorder.LastValue, ProfilerDriver.lastFrameIndex };
    ${frames} ${frames}
    ProfilerDriver.enabled = false;
    var view = ProfilerDriver.GetHierarchyFrameDataView(ProfilerDriver.lastFrameIndex, 0,
      HierarchyFrameDataView.ViewModes.MergeSamplesWithTheSameName, -1, false);
    IEnumerable<int> All(int id) { var below = new List<int>(); view.GetItemChildren(id, below); return below.SelectMany(All).Prepend(id); }
    var marker = All(0).First(id => view.GetItemName(id) == "Game.Litter");
    return new { atOnce, counted = recorder.LastValue, names = All(0).Select(view.GetItemName).ToArray(),
      bytes = view.GetItemColumnDataAsDouble(marker, 4) };`);
  expect(found.atOnce).toEqual([0, -1]);
  expect(found.names).toEqual(expect.arrayContaining(['EditorLoop', 'Assembly-CSharp.dll!::Game.Update() [Invoke]']));
  expect(found.bytes).toBeGreaterThanOrEqual(5000);
  expect(found.bytes).toBeLessThan(5200);
  expect(found.counted).toBeGreaterThan(found.bytes);
});
