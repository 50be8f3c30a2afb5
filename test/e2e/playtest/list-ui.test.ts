import { expect, test } from 'vitest';
import { playingUi } from '../../../src/doctor/playing-ui.js';
import { resultOf } from '../../support/fixtures.js';
import { withTextMeshPro } from '../../support/ui-packages.js';
import { uiGame } from './ui-game.js';

const { editor, run, list, passes, heard } = uiGame(withTextMeshPro, { plays: false });
const call = (command, params = {}) => resultOf(editor.bridge.call(command, params));
const lines = async (params?) => (await list(params)).ui.split('\n');

const menu = `Button("Start", "<color=red>Play</color>", 300, 200);
  Button("Load", "Load", 0, 200).interactable = false;
  Button("Secret", "Secret").gameObject.SetActive(false);
  Put<Toggle>(DefaultControls.CreateToggle(default), "Music", -300, 200);
  Put<Slider>(DefaultControls.CreateSlider(default), "Volume", -300, 100).value = 0.5f;
  var pin = Put<TMP_InputField>(TMP_DefaultControls.CreateInputField(default), "Pin", -300, 0);
  (pin.contentType, pin.text) = (TMP_InputField.ContentType.Pin, "1234");
  Put<Dropdown>(DefaultControls.CreateDropdown(default), "Level", -300, -100);
  Put<Text>(DefaultControls.CreateText(default), "Score", -300, -200).text = "Score: 7";
  Button("Quit", "Quit", 300, -200); Box("Veil", 300, -200, 200);`;

const listed = [
  'Canvas/',
  ' Button Start "Play" [700,455,160,30]',
  ' Button Load "Load" disabled [400,455,160,30]',
  ' Toggle Music "Toggle" on [100,460,160,20]',
  ' Slider Volume 0.5 in 0..1 [100,360,160,20]',
  ' InputField Pin holds "****" [100,255,160,30]',
  ' Dropdown Level "Option A" of Option A|Option B|Option C [100,155,160,30]',
  ' Text Score "Score: 7" [100,55,160,30]',
  ' Button Quit "Quit" (covered by Canvas/Veil) [700,55,160,30]',
];

test('in Edit mode it lists what the scene has, and changes nothing', async () => {
  await run(menu);
  await call('save_scene', { path: 'Assets/Menu.unity' });
  expect(await list()).toEqual({
    screen: '960x540',
    total: 8,
    ui: listed.join('\n'),
    note: expect.stringContaining('Edit mode'),
  });
  expect(await run('Game.Canvas.gameObject.scene.isDirty')).toBe(false);
  expect(await lines({ filter: 'secret', includeHidden: true })).toEqual([
    'Canvas/',
    ' Button Secret "Secret" (is hidden: it is inactive)',
  ]);
});

test('a saved scene with a canvas and a document is played from Edit mode', async () => {
  await run(`Put<Toggle>(DefaultControls.CreateToggle(default), "Sound", 300); Panel();
    AssetDatabase.CreateAsset(GameObject.Find("Hud").GetComponent<UI.UIDocument>().panelSettings, "Assets/Panel.asset");`);
  await call('save_scene');
  await call('open_scene', { path: 'Assets/Menu.unity' });
  await call('playtest', { steps: [{ click: 'Sound' }, { set: 'music', to: true }], stay: true });
  expect(await lines({ filter: 'sound' })).toContain(' Toggle Sound "Toggle" off [700,260,160,20]');
  expect(await lines({ filter: 'Hud' })).toEqual([
    'Hud/menu/',
    ' Label Label "Lives: 3" [20,510,200,20]',
    ' Button go "Begin" [20,490,200,20]',
    ' Toggle music "Music" on [20,470,200,20]',
    ' Slider volume 0 in 0..100 [20,450,200,20]',
    ' TextField player "Name" holds "Bob" [20,430,200,20]',
    ' DropdownField level "Easy" of Easy|Hard [20,410,200,20]',
    ' ScrollView list 1 in 0..1 [20,370,200,40]',
  ]);
});

test('it is the same in a paused game and during a playtest', async () => {
  await run(menu);
  expect(await lines()).toEqual(listed);
  const stop = new AbortController();
  const running = editor.bridge.call('playtest', { steps: [{ wait: 200000 }] }, { signal: stop.signal });
  await expect.poll(async () => (await editor.record())?.task?.command).toBe('playtest');
  expect(await lines()).toEqual(listed);
  stop.abort();
  await running;
  await call('play', { action: 'pause' });
});

test('a long list comes in pages, and a missing EventSystem is named', async () => {
  await run(
    'for (var index = 0; index < 150; index++) Button($"B{index}", "Go", index); GameObject.Find("Events").SetActive(false);',
  );
  expect(await list()).toMatchObject({ total: 150, next: 100, note: expect.stringContaining('no active EventSystem') });
  expect(await lines({ offset: 149 })).toEqual(['Canvas/', ' Button B149 "Go" [549,255,160,30]']);
});

test("the naive ways fail as they do in Unity, and the playtest's do not", async () => {
  const hits = `int Hits(float x, float y) {
      var found = new List<RaycastResult>();
      EventSystem.current.RaycastAll(new PointerEventData(EventSystem.current) { position = new Vector2(x, y) }, found);
      return found.Count;
    }`;
  const fresh = await run(`${hits} var near = Button("Near", "", -380, -220); Button("Far", "", 300, 200);
    Put<InputField>(DefaultControls.CreateInputField(default), "Name");
    var go = Panel().Q("go"); var width = go.worldBound.width;
    UnityEngine.Canvas.ForceUpdateCanvases();
    return new object[] { near.image.depth, Hits(100, 50), float.IsNaN(width) };`);
  expect(fresh).toEqual([-1, 0, true]);
  await passes({ wait: 1 });
  const fromEditor = await run(`${hits}
    var field = GameObject.Find("Name").GetComponent<InputField>(); field.ActivateInputField();
    var go = GameObject.Find("Hud").GetComponent<UI.UIDocument>().rootVisualElement.Q("go");
    var click = UI.ClickEvent.GetPooled(); click.target = go; go.SendEvent(click);
    return new object[] { Hits(100, 50), Hits(780, 470), field.isFocused, Heard.Count };`);
  // With a window's size for the screen, the near button is joined by a panel that is not there, and the far one is missed.
  expect(fromEditor).toEqual([3, 0, false, 0]);
  await passes({ click: 'Far' }, { click: 'go' });
  expect(await heard()).toEqual(['Far 300', 'go']);
});

test('the steps of the self-test hold', async () => {
  await call('play', { action: 'resume' });
  for (const { name, command, params, shows } of playingUi)
    expect(JSON.stringify(await call(command, params)), name).toContain(shows);
});
