import { beforeAll, beforeEach, expect } from 'vitest';
import { resultOf, sharedEditor, valueOf } from '../../support/fixtures.js';
import { textMeshProEssentials } from '../../support/ui-packages.js';

const usings =
  'using UnityEngine; using UnityEngine.UI; using UnityEngine.EventSystems; using TMPro; using UI = UnityEngine.UIElements;';

const game = `using System; using System.Collections.Generic; ${usings}
public static class Game {
  public static List<string> Heard = new List<string>();
  public static Transform Canvas;
  public static void Hear(object what) => Heard.Add(FormattableString.Invariant($"{what}"));

  public static void Restart() {
    foreach (var root in UnityEngine.SceneManagement.SceneManager.GetActiveScene().GetRootGameObjects()) UnityEngine.Object.DestroyImmediate(root);
    Cursor.lockState = CursorLockMode.None;
    Time.timeScale = 1;
    new GameObject("Eye", typeof(Camera)) { tag = "MainCamera" }.transform.position = Vector3.back * 10;
#if ENABLE_INPUT_SYSTEM
    new GameObject("Events", typeof(EventSystem), typeof(UnityEngine.InputSystem.UI.InputSystemUIInputModule));
#else
    new GameObject("Events", typeof(EventSystem), typeof(StandaloneInputModule));
#endif
    Canvas = NewCanvas("Canvas", 0);
    Heard.Clear();
  }
  public static Transform NewCanvas(string name, int order) {
    var canvas = new GameObject(name, typeof(Canvas), typeof(CanvasScaler), typeof(GraphicRaycaster)).GetComponent<Canvas>();
    (canvas.renderMode, canvas.sortingOrder) = (RenderMode.ScreenSpaceOverlay, order);
    return canvas.transform;
  }
  public static T Put<T>(GameObject made, string name, float x = 0, float y = 0, Transform parent = null) {
    made.name = name;
    made.transform.SetParent(parent ? parent : Canvas, false);
    ((RectTransform)made.transform).anchoredPosition = new Vector2(x, y);
    return made.GetComponent<T>();
  }
  public static Button Button(string name, string text, float x = 0, float y = 0, Transform parent = null) {
    var button = Put<Button>(TMP_DefaultControls.CreateButton(default), name, x, y, parent);
    button.GetComponentInChildren<TMP_Text>(true).text = text;
    button.onClick.AddListener(() => Hear($"{name} {x}"));
    return button;
  }
  public static RectTransform Box(string name, float x, float y, float size, Transform parent = null) {
    var box = Put<RectTransform>(DefaultControls.CreateImage(default), name, x, y, parent);
    box.sizeDelta = Vector2.one * size;
    return box;
  }
  public static UI.VisualElement Panel(float order = 0, float scale = 1) {
    var document = new GameObject("Hud").AddComponent<UI.UIDocument>();
    document.panelSettings = ScriptableObject.CreateInstance<UI.PanelSettings>();
    (document.panelSettings.sortingOrder, document.panelSettings.scale) = (order, scale);
    document.visualTreeAsset = Resources.Load<UI.VisualTreeAsset>("Hud");
    var root = document.rootVisualElement;
    UI.UQueryExtensions.Query<UI.Button>(root).ForEach(button => button.clicked += () => Hear(button.name));
    root.RegisterCallback<UI.ChangeEvent<string>>(change => Hear(change.newValue));
    root.RegisterCallback<UI.ChangeEvent<float>>(change => Hear(Mathf.Round(change.newValue)));
    root.RegisterCallback<UI.ChangeEvent<bool>>(change => Hear(change.newValue));
    return root;
  }
  public static UI.VisualElement Q(this UI.VisualElement root, string name) => UI.UQueryExtensions.Q(root, name);
  public static GameObject Cube(string name, float x, float z = 0) {
    var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
    (cube.name, cube.transform.position) = (name, new Vector3(x, 0, z));
    return cube;
  }
}
public class Card : MonoBehaviour, IBeginDragHandler, IDragHandler, IEndDragHandler {
  public bool letsThrough = true;
  public void OnBeginDrag(PointerEventData e) => GetComponent<Image>().raycastTarget = !letsThrough;
  public void OnDrag(PointerEventData e) => transform.position = e.position;
  public void OnEndDrag(PointerEventData e) => Game.Hear($"end {Vector2Int.RoundToInt(e.position)}");
}
public class OldCard : MonoBehaviour, IDragHandler {
  public void OnDrag(PointerEventData e) => transform.position = Input.mousePosition;
}
public class Slot : MonoBehaviour, IDropHandler {
  public void OnDrop(PointerEventData e) => Game.Hear($"{e.pointerDrag.name} on {name}");
}
public class Clicked : MonoBehaviour, IPointerClickHandler {
  public void OnPointerClick(PointerEventData e) => Game.Hear($"{name} {e.button} {e.clickCount}");
}
public class Shy : MonoBehaviour, IPointerDownHandler {
  public void OnPointerDown(PointerEventData e) => transform.position += Vector3.up * 100;
}
public class Rebuilt : MonoBehaviour {
  void Update() {
    foreach (Transform old in transform) Destroy(old.gameObject);
    Game.Button("Buy", "Buy", 0, 0, transform);
  }
}
public class Popped : MonoBehaviour, IPointerDownHandler {
  public void OnPointerDown(PointerEventData e) { Game.Hear("pop"); Destroy(gameObject); }
}
public class OldStyle : MonoBehaviour {
  void OnMouseDown() => Game.Hear("down");
  void OnMouseUpAsButton() => Game.Hear("up");
}
public class Shooter : MonoBehaviour {
#if ENABLE_INPUT_SYSTEM
  void Update() {
    var mouse = UnityEngine.InputSystem.Mouse.current;
    if (mouse.leftButton.wasPressedThisFrame && Physics.Raycast(Camera.main.ScreenPointToRay(mouse.position.ReadValue()), out var hit))
      Game.Hear($"shot {hit.collider.name}");
  }
#endif
}`;

const hud = `<ui:UXML xmlns:ui="UnityEngine.UIElements">
  <ui:VisualElement name="menu" style="position: absolute; left: 20px; top: 10px; width: 200px;">
    <ui:Label text="Lives: &lt;b&gt;3&lt;/b&gt;" />
    <ui:Button name="go" text="Begin" />
    <ui:Toggle name="music" label="Music" />
    <ui:Slider name="volume" high-value="100" />
    <ui:TextField name="player" label="Name" value="Bob" />
    <ui:DropdownField name="level" choices="Easy,Hard" index="0" />
    <ui:ScrollView name="list" style="height: 40px;">
      <ui:VisualElement style="height: 100px;" />
      <ui:Button name="last" text="Last" />
    </ui:ScrollView>
  </ui:VisualElement>
</ui:UXML>`;

/** An unfocused Editor that plays a game with an empty canvas, which is made anew for each test. */
export function uiGame(packages, { plays = true } = {}) {
  const files = { ...packages, ...textMeshProEssentials, 'Assets/Game.cs': game, 'Assets/Resources/Hud.uxml': hud };
  const editor = sharedEditor({ files, unfocused: true });
  const run = (code) => valueOf(editor.bridge.eval(`${usings} using static Game;\n${code}`));
  const playtest = (...steps) => resultOf(editor.bridge.call('playtest', { steps }));
  beforeAll(async () => {
    if (!plays || process.env.NO_STAND_IN) return;
    await run(`EditorSettings.enterPlayModeOptionsEnabled = true;
      EditorSettings.enterPlayModeOptions = EnterPlayModeOptions.DisableDomainReload;`);
    await resultOf(editor.bridge.call('playtest', { steps: [{ wait: 1 }], stay: true }));
  });
  beforeEach(async () => void (await run('Restart();')));
  return {
    editor,
    run,
    heard: () => run('Heard'),
    list: (params = {}) => resultOf(editor.bridge.call('list_ui', params)),
    async passes(...steps) {
      const answer = await playtest(...steps);
      expect(answer.failure).toBeUndefined();
      return answer;
    },
    async fails(...steps) {
      const answer = await playtest(...steps);
      expect(answer.outcome, JSON.stringify(answer)).toBe('failed');
      return answer.failure.message;
    },
  };
}
