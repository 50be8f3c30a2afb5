/** Small games, each reading input in one of the usual ways. `Log.lines` is what they saw. */

const usings = `using System; using System.Collections.Generic; using System.Linq; using UnityEngine;
using UnityEngine.InputSystem; using UnityEngine.InputSystem.LowLevel;\n`;

const scripts = {
  Log: `public static class Log { public static readonly List<string> lines = new(); public static void Add(object line) => lines.Add(line.ToString()); }`,

  Poller: `public class Poller : MonoBehaviour {
    public static int frames; public static string text;
    Keyboard keyboard;
    void Awake() { keyboard = Keyboard.current; (frames, text) = (0, ""); keyboard.onTextInput += Typed; }
    void OnDestroy() => keyboard.onTextInput -= Typed;
    void Typed(char letter) => text += letter;
    void Update() {
      if (keyboard.dKey.isPressed) frames++;
      if (keyboard.spaceKey.wasPressedThisFrame) Log.Add(keyboard.dKey.isPressed ? "running jump" : "jump");
      if (keyboard.spaceKey.wasReleasedThisFrame) Log.Add("land");
      if (keyboard.ctrlKey.isPressed && keyboard.digit1Key.wasPressedThisFrame) Log.Add("group");
    }
  }`,

  Aimer: `public class Aimer : MonoBehaviour {
    public static Vector2 look; public static float zoom;
    void Awake() => (look, zoom) = (default, 0);
    void Update() {
      var mouse = Mouse.current;
      look += mouse.delta.ReadValue(); zoom += mouse.scroll.ReadValue().y;
      if (mouse.leftButton.wasPressedThisFrame) Log.Add($"down {mouse.position.ReadValue():0}");
      if (mouse.leftButton.wasReleasedThisFrame) Log.Add($"up {mouse.position.ReadValue():0}");
      if (mouse.rightButton.wasPressedThisFrame) Log.Add("right");
    }
  }`,

  Driver: `public class Driver : MonoBehaviour {
    public static float steered;
    Gamepad pad;
    void Awake() => (pad, steered) = (Gamepad.current, 0);
    void Update() {
      steered += pad.leftStick.ReadValue().x;
      if (pad.aButton.wasPressedThisFrame) Log.Add("a");
      if (pad.dpad.up.wasPressedThisFrame) Log.Add("up");
      if (pad.leftTrigger.ReadValue() > 0) Log.Add($"brake {pad.leftTrigger.ReadValue()}");
    }
  }`,

  Swiper: `public class Swiper : MonoBehaviour {
    void Update() {
      foreach (var touch in Touchscreen.current.touches) {
        if (touch.press.wasPressedThisFrame) Log.Add($"{touch.name} at {touch.position.ReadValue():0}");
        if (touch.press.wasReleasedThisFrame) Log.Add($"{touch.name} by {touch.position.ReadValue() - touch.startPosition.ReadValue():0}");
      }
    }
  }`,

  Coded: `public class Coded : MonoBehaviour {
    public static Vector2 moved;
    InputAction move, dash, charge;
    void OnEnable() {
      moved = default;
      move = new InputAction("Walk");
      move.AddCompositeBinding("2DVector").With("Up", "<Keyboard>/w").With("Down", "<Keyboard>/s").With("Left", "<Keyboard>/a").With("Right", "<Keyboard>/d");
      dash = new InputAction("Dash", InputActionType.Button, "<Keyboard>/q", "multiTap(tapDelay=0.3,tapTime=5)");
      charge = new InputAction("Charge", InputActionType.Button, "<Mouse>/rightButton", "hold(duration=0.3)");
      foreach (var action in new[] { dash, charge }) action.performed += context => Log.Add(context.action.name);
      move.canceled += _ => Log.Add("stop");
      foreach (var action in new[] { move, dash, charge }) action.Enable();
    }
    void OnDisable() { foreach (var action in new[] { move, dash, charge }) action.Disable(); }
    void Update() => moved += move.ReadValue<Vector2>();
  }`,

  Hero: `public class Hero : MonoBehaviour {
    void OnMove(InputValue value) => Log.Add($"move {value.Get<Vector2>():0.0}");
    void OnJump() => Log.Add("jump with " + GetComponent<PlayerInput>().currentControlScheme);
    void OnInteract() => Log.Add("interact");
    void OnSave() => Log.Add("save");
    void OnBrake(InputValue value) => Log.Add($"brake {value.Get<float>()}");
    void OnPause() => GetComponent<PlayerInput>().SwitchCurrentActionMap("Menu");
    void OnResume() => Log.Add("resume");
  }`,

  Fielded: `public class Fielded : MonoBehaviour {
    public InputActionReference jump;
    [SerializeField] InputAction steer = new("Steer");
    void Reset() => steer.AddCompositeBinding("1DAxis").With("Negative", "<Keyboard>/leftArrow").With("Positive", "<Keyboard>/rightArrow");
    void Start() { jump.action.Enable(); steer.Enable(); }
    void Update() {
      if (jump.action.WasPressedThisFrame()) Log.Add("jump");
      if (steer.IsPressed()) Log.Add(steer.ReadValue<float>());
    }
  }`,

  // It stands for the hardware, whose events come on native devices.
  Person: `public class Person : MonoBehaviour {
    IDisposable anyButton;
    void OnEnable() => anyButton = InputSystem.onAnyButtonPress.Call(button => Log.Add("any " + button.name));
    void OnDisable() => anyButton.Dispose();
    void Update() {
      var isDown = Time.frameCount % 2 == 0;
      InputSystem.QueueStateEvent(Keyboard.current, isDown ? new KeyboardState(Key.Space) : default);
      InputSystem.QueueTextEvent(Keyboard.current, 'x');
      InputSystem.QueueStateEvent(Mouse.current, new MouseState { position = Vector2.one, delta = Vector2.one }.WithButton(MouseButton.Right, isDown));
      foreach (var pad in Gamepad.all.Where(pad => pad.native)) InputSystem.QueueDeltaStateEvent(pad.buttonSouth, isDown ? 1f : 0f);
    }
  }`,

  Old: `public class Old : MonoBehaviour {
    void Update() { if (Input.GetKeyDown(KeyCode.Space) || Steering.Turn() != 0 || Input.GetMouseButtonDown(0)) Log.Add("old"); }
  }
  static class Steering { public static float Turn() => Input.GetAxis("Horizontal"); }`,

  Pauser: `public class Pauser : MonoBehaviour { void Update() { if (Keyboard.current.escapeKey.wasPressedThisFrame) Log.Add("pause"); } }`,
};

export const inputGames = Object.fromEntries(
  Object.entries(scripts).map(([name, code]) => [
    `Assets/${name}.cs`,
    `${usings}using UnityEngine.InputSystem.Utilities;\n${code}`,
  ]),
);
