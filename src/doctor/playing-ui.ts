import { after, holds, root, type Params, type Step } from './step.js';

const canvas = 'build a canvas';
const panel = 'build a panel';
const controls = `GameObject.Find("${root}Canvas").transform`;
const tree = `GameObject.Find("${root}Panel").GetComponent<UIDocument>().rootVisualElement`;

const plays = (name: string, ...steps: Params[]): Step => ({
  name,
  command: 'playtest',
  params: { steps },
  shows: '"outcome":"passed"',
});

// The button is in the far corner, which a Screen of another size would leave out.
const canvasCode = `using UnityEngine.UI;
  var canvas = new GameObject("${root}Canvas", typeof(Canvas), typeof(GraphicRaycaster));
  canvas.GetComponent<Canvas>().renderMode = RenderMode.ScreenSpaceOverlay;
  var button = DefaultControls.CreateButton(default).GetComponent<Button>();
  var field = DefaultControls.CreateInputField(default).GetComponent<InputField>();
  foreach (var part in new Component[] { button, field }) part.transform.SetParent(canvas.transform, false);
  foreach (var text in canvas.GetComponentsInChildren<Text>()) text.font = Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf");
  var corner = (RectTransform)button.transform;
  corner.anchorMin = corner.anchorMax = corner.pivot = Vector2.one;
  corner.anchoredPosition = Vector2.zero;
  (button.name, field.name, field.text) = ("Corner", "Field", "old");
  button.onClick.AddListener(() => button.name += "Clicked");
  field.onSubmit.AddListener(text => field.name = text);
  return true;`;

// New PanelSettings could make Unity add a theme to the project, so those of the project are copied.
const panelCode = `using UnityEngine.UIElements;
  var settings = AssetDatabase.FindAssets("t:PanelSettings").Select(AssetDatabase.GUIDToAssetPath)
    .Select(AssetDatabase.LoadAssetAtPath<PanelSettings>).FirstOrDefault(one => one != null && one.targetTexture == null);
  if (settings == null) throw new DSH.UnityBridge.CommandException("unsupported", "The project has no PanelSettings.");
  var document = new GameObject("${root}Panel").AddComponent<UIDocument>();
  document.panelSettings = UnityEngine.Object.Instantiate(settings);
  var button = new Button { name = "PanelButton", text = "Go" };
  button.clicked += () => button.text += "!";
  document.rootVisualElement.Add(button);
  document.rootVisualElement.Add(new TextField { name = "PanelField", value = "old", isDelayed = true });
  return true;`;

/** These run in Play mode. Those for a UI system that the project does not use are skipped. */
export const playingUi: Step[] = [
  { ...holds(canvas, canvasCode), excuses: ['compile_error'] },
  ...after(canvas, [
    plays('click and type on a canvas', { click: 'Corner' }, { type: 'Typed', into: 'Field', submit: true }),
    holds(
      'one click and the text arrived',
      `${controls}.Find("CornerClicked") != null && ${controls}.Find("Typed") != null`,
    ),
    holds(
      'canvases fill the Game view',
      `Vector2.Distance(((RectTransform)${controls}).rect.size, Handles.GetMainGameViewSize()) < 2`,
      'list_ui may take controls near the edge for being off the screen.',
    ),
    { command: 'list_ui', params: { filter: `${root}Canvas` }, shows: 'Button Corner' },
  ]),
  { ...holds(panel, panelCode), excuses: ['unsupported', 'compile_error'] },
  ...after(panel, [
    plays('click and type on a panel', { click: 'PanelButton' }, { type: 'Typed', into: 'PanelField', submit: true }),
    holds(
      'one click and the text reached the panel',
      `using UnityEngine.UIElements; return ${tree}.Q<Button>().text == "Go!" && ${tree}.Q<TextField>().value == "Typed";`,
    ),
  ]),
];
