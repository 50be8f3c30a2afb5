import { after, holds, root, someFrames, type Step } from './step.js';

/** Steps that test, in Play mode, what a playtest assumes of the Input System and of Unity's native input. */

const active = 'Input System is active';
const saved = `"${root}Input"`;
const space = 'UnityEngine.InputSystem';
const usings = `using ${space}; using ${space}.LowLevel;\n`;
const [keyboard, mouse, gamepad] = ['Keyboard', 'Mouse', 'Gamepad'].map((device) => `${space}.${device}.current`);
const finger = `${space}.Touchscreen.current.primaryTouch`;
const surroundings = `InputSystem.settings.backgroundBehavior + " " + InputSystem.settings.editorInputBehaviorInPlayMode + " " +
  InputSystem.devices.Count(device => !device.native)`;
const release = { release: 'all' };

const knowsNotch = 'Unity tells its notch';
const notchCode = `${usings}var notch = typeof(InputSystem).GetProperty("scrollWheelDeltaPerTick",
    System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.NonPublic);
  if (notch == null) throw new DSH.UnityBridge.CommandException("unsupported", "This needs Unity 6 and Input System 1.9.");
  SessionState.SetFloat(${saved} + "Notch", (float)notch.GetValue(null));
  return true;`;

const plays = (name: string, steps: object[], otherwise?: string): Step => ({
  name,
  command: 'playtest',
  params: { steps },
  shows: '"outcome":"passed"',
  otherwise,
});

/** Without an active Input System the first step does not compile, and so all are skipped. */
export const inputSteps: Step[] = [
  {
    ...holds(
      active,
      `${usings}#if !ENABLE_INPUT_SYSTEM\n#error The Input System is not active.\n#endif
      SessionState.SetString(${saved}, ${surroundings}); return true;`,
    ),
    excuses: ['compile_error'],
  },
  ...after(active, [
    plays('keys arrive', [
      { key: 'F9', hold: true },
      { expect: `${keyboard}.f9Key.isPressed` },
      release,
      { expect: `!${keyboard}.f9Key.isPressed` },
    ]),
    plays(
      'a press is an edge',
      [{ key: 'F9', hold: true }, { expect: `${keyboard}.f9Key.wasPressedThisFrame` }],
      'A game that polls wasPressedThisFrame in Update may miss the keys of a playtest.',
    ),
    plays('keys are released', [{ expect: `!${keyboard}.f9Key.isPressed` }]),
    plays('the mouse arrives', [
      { mouse: 'middle', at: [20, 30], hold: true },
      { expect: `${mouse}.middleButton.isPressed && ${mouse}.position.ReadValue() == new Vector2(20, 30)` },
      { mouse: 'move', by: [5, 0] },
      { expect: `${mouse}.delta.ReadValue().x == 5` },
      { wheel: -1 },
      { expect: `${mouse}.scroll.ReadValue().y < 0` },
    ]),
    { ...holds(knowsNotch, notchCode), excuses: ['unsupported'] },
    ...after(knowsNotch, [
      plays(
        'a notch has its size',
        [{ wheel: 1 }, { expect: `${mouse}.scroll.ReadValue().y == SessionState.GetFloat(${saved} + "Notch", 1)` }],
        'A wheel step scrolls further, or less far, than a notch of a real wheel.',
      ),
    ]),
    plays('a gamepad arrives', [
      { gamepad: 'leftTrigger+buttonNorth+leftStick/left', hold: true },
      { expect: `${gamepad}.leftTrigger.isPressed && ${gamepad}.buttonNorth.isPressed` },
      { expect: `${gamepad}.leftStick.ReadValue().x < -0.9f` },
    ]),
    plays('a touch arrives', [
      { touch: [20, 30], to: [40, 30], hold: true },
      { expect: `${finger}.press.isPressed && ${finger}.position.ReadValue().x == 40` },
      release,
      { expect: `!${finger}.press.isPressed` },
    ]),
    holds(
      'an action, and other input',
      `${usings}var action = new InputAction("${root}", InputActionType.Button, "<Keyboard>/f9", "hold(duration=0.2)");
      action.Enable();
      void Press() {
        if (!Application.isPlaying) { InputSystem.onAfterUpdate -= Press; action.Dispose(); }
        else if (Time.captureDeltaTime > 0) InputSystem.QueueStateEvent(Keyboard.current, new KeyboardState(Key.F10));
      }
      InputSystem.onAfterUpdate += Press;
      return true;`,
    ),
    plays('a hold is performed', [{ action: root }]),
    plays('other input is kept out', [{ wait: 5 }, { expect: `!${keyboard}.f10Key.isPressed` }]),
    holds(
      'switch to fixed updates',
      `${usings}SessionState.SetInt(${saved} + "Mode", (int)InputSystem.settings.updateMode);
      InputSystem.settings.updateMode = InputSettings.UpdateMode.ProcessEventsInFixedUpdate;
      return true;`,
    ),
    ...after('switch to fixed updates', [
      plays(
        'keys arrive in fixed updates',
        [{ key: 'F9', hold: true }, { expect: `${keyboard}.f9Key.isPressed` }, release],
        'A game whose Update Mode is fixed cannot be given input.',
      ),
      holds(
        'switch back',
        `${usings}InputSystem.settings.updateMode = (InputSettings.UpdateMode)SessionState.GetInt(${saved} + "Mode", 1); return true;`,
      ),
    ]),
    holds('input settings restored', `${usings}return SessionState.GetString(${saved}, "") == ${surroundings};`),
    holds(
      'stepped frames get no input',
      `${usings}var updates = 0;
      void Count() { if (InputState.currentUpdateType != InputUpdateType.Editor) updates++; }
      EditorApplication.isPaused = true;
      InputSystem.onBeforeUpdate += Count;
      try { EditorApplication.Step(); ${someFrames} }
      finally { InputSystem.onBeforeUpdate -= Count; EditorApplication.isPaused = false; }
      return updates == 0;`,
      'This Unity updates input in a stepped frame. Playtests do not depend on that.',
    ),
  ]),
];

export const legacyInputStep: Step = {
  ...holds(
    'legacy input cannot be faked',
    `#if !ENABLE_LEGACY_INPUT_MANAGER\n#error The legacy Input Manager is not active.\n#endif
    EditorGUIUtility.QueueGameViewInputEvent(new Event { type = EventType.KeyDown, keyCode = KeyCode.F9 });
    ${someFrames}
    var isSeen = Input.GetKey(KeyCode.F9);
    EditorGUIUtility.QueueGameViewInputEvent(new Event { type = EventType.KeyUp, keyCode = KeyCode.F9 });
    return !isSeen;`,
    'This Unity lets an event of the Game view move Input.GetKey. Playtests do not use that, and still refuse legacy input.',
  ),
  excuses: ['compile_error'],
};
