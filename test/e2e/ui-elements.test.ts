import fs from 'fs-extra';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { uiSteps } from '../../src/doctor/ui-steps.js';
import { root } from '../../src/doctor/step.js';
import { ensureInstall } from '../stand-in/index.js';
import { errorOf, ownEditor, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { textMeshProEssentials, withTextMeshPro } from '../support/ui-packages.js';

const editor = sharedEditor({ files: withTextMeshPro });
const call = (command, params?) => resultOf(editor.bridge.call(command, params));
const create = (params) => call('create_object', params);
const run = (code, { bridge } = editor) => valueOf(bridge.eval(`using UnityEngine.UI;\n${code}`));
const paths = async () => (await call('hierarchy')).objects.map((object) => object.path);

// Every serialized value of a hierarchy, with references by name.
const dump = `string[] Dump(GameObject top) {
  var lines = new List<string>();
  foreach (var part in top.GetComponentsInChildren<Component>())
    for (var field = new SerializedObject(part).GetIterator(); field.NextVisible(true);) {
      var value = field.propertyType == SerializedPropertyType.Generic ? null : field.boxedValue;
      if (value is UnityEngine.Object other) value = References(other);
      lines.Add($"{References(part)} {field.propertyPath} {value}");
    }
  string References(UnityEngine.Object to) =>
    (to is Component c && c.gameObject == top ? "" : to.name) + ":" + to.GetType().Name;
  return lines.ToArray();
}
Sprite Skin(string name) => AssetDatabase.GetBuiltinExtraResource<Sprite>($"UI/Skin/{name}.psd");`;
const sprites = `standard = Skin("UISprite"), background = Skin("Background"), knob = Skin("Knob"),
  inputField = Skin("InputFieldBackground"), checkmark = Skin("Checkmark")`;

async function expectAsInMenu(ui, controls, at = editor, finish = '') {
  const { id } = await resultOf(at.bridge.call('create_object', { ui }));
  const [extra, lacking, compared] = await run(
    `${dump} var made = ${controls}.Create${ui}(new ${controls}.Resources { ${sprites} }); ${finish}
    var ours = (GameObject)DSH.UnityBridge.Targets.Any("${id}");
    made.transform.SetParent(ours.transform.parent, false);
    return new object[] { Dump(ours).Except(Dump(made)), Dump(made).Except(Dump(ours)), Dump(made).Length };`,
    at,
  );
  expect({ extra, lacking }).toEqual({ extra: [], lacking: [] });
  expect(compared).toBeGreaterThan(20);
}

let scenes = 0;

async function emptyScene() {
  await call('save_scene', { path: `Assets/Earlier${++scenes}.unity` });
  await call('new_scene', { empty: true });
}

beforeEach(emptyScene);

test.each(['Button', 'Panel', 'Text', 'Image', 'Toggle', 'Slider', 'InputField'])(
  "a %s has the parts and values of Unity's own",
  (ui) => expectAsInMenu(ui, 'DefaultControls'),
);

test('one call gives a button that works, and one Undo takes all of it away', async () => {
  await create({ name: 'Title' });
  const onClick = [{ target: 'Title', method: 'SetActive', argument: false }];
  const params = { ui: 'Button', name: 'Play', text: 'Go', anchor: 'topRight', position: [-10, -20, 0] };
  const answer = await editor.bridge.call('create_object', { ...params, properties: { onClick } });
  expect(answer.logs ?? []).toEqual([]);
  expect(answer.result).toMatchObject({
    path: 'Canvas/Play',
    label: { type: 'Text' },
    note: expect.stringContaining('Import TMP Essential Resources'),
    alsoCreated: [{ name: 'Canvas' }, { name: 'EventSystem' }],
  });
  await call('undo');
  expect(await paths()).toEqual(['Title']);
  await call('undo', { action: 'redo' });
  await call('play', { action: 'enter' });
  const seen = await run(`var button = GameObject.Find("Play").GetComponent<Button>();
    var (title, label) = (GameObject.Find("Title"), button.GetComponentInChildren<Text>());
    var (canvas, events) = ((RectTransform)button.transform.parent, UnityEngine.EventSystems.EventSystem.current);
    button.OnPointerClick(new UnityEngine.EventSystems.PointerEventData(events));
    var gap = canvas.rect.max - (Vector2)button.transform.localPosition - button.image.rectTransform.rect.max;
    return $"{title.activeSelf} {label.text} {label.gameObject.layer} {gap.x} {gap.y} " +
      events.GetComponent<UnityEngine.EventSystems.BaseInputModule>().GetType().Name;`);
  await call('play', { action: 'exit' });
  expect(seen).toBe('False Go 5 10 20 StandaloneInputModule');
});

test('a Panel fills its parent, a plain child becomes UI, and a Canvas in the world is passed over', async () => {
  await create({ name: 'Health' });
  await call('add_component', { target: 'Health', type: 'Canvas' });
  await create({ ui: 'Image', name: 'Card', properties: { sizeDelta: [300, 200] } });
  await create({ ui: 'Panel', parent: 'Card' });
  await create({ name: 'Row', parent: 'Panel', anchor: 'stretch' });
  expect((await create({ ui: 'Slider' })).alsoCreated).toBeUndefined();
  expect(
    await run(`var row = GameObject.Find("Canvas/Card/Panel/Row"); var size = ((RectTransform)row.transform).rect.size;
      return $"{size.x} {size.y} {row.layer}";`),
  ).toBe('300 200 5');
});

test.each([
  [{ ui: 'Button', properties: { onClick: [{ method: 'Nope' }] } }, 'would never be called'],
  [{ ui: 'Slider', text: 'Volume' }, "shows no 'text'"],
  [{ ui: 'Text', primitive: 'Cube' }, 'not both'],
  [{ anchor: 'top' }, "needs 'ui'"],
])('%j is refused, in a dry run too, and leaves nothing', async (params, text) => {
  for (const dryRun of [true, false])
    expect((await errorOf(editor.bridge.call('create_object', params, { dryRun }))).message).toContain(text);
  expect(await paths()).toEqual([]);
  expect((await call('status')).activeScene.isDirty).toBe(false);
});

test('in Prefab Mode an element goes into the prefab, with a Canvas only where it needs one', async () => {
  await create({ ui: 'Panel', name: 'Menu' });
  await create({ name: 'Sign' });
  for (const name of ['Menu', 'Sign']) await call('create_prefab', { target: name, path: `Assets/${name}.prefab` });
  await emptyScene();
  for (const [name, made] of [
    ['Menu', 'Menu/Button'],
    ['Sign', 'Sign/Canvas/Button'],
  ]) {
    await call('open_prefab', { path: `Assets/${name}.prefab` });
    const onClick = [{ target: name, method: 'SetActive', argument: false }];
    expect(await create({ ui: 'Button', properties: { onClick } })).toMatchObject({ path: made });
    await call('close_prefab');
    expect(await fs.readFile(path.join(editor.project, `Assets/${name}.prefab`), 'utf8')).toContain('SetActive');
  }
  expect(await paths()).toEqual([]);
  expect((await call('status')).activeScene.isDirty).toBe(false);
});

test('the self-test steps for UI pass', async () => {
  await create({ name: root });
  for (const { command, params, shows = '' } of uiSteps)
    expect(JSON.stringify(await call(command, params))).toContain(shows);
});

test('a TextMeshPro text is not added without the resources that it needs to show anything', async () => {
  await create({ name: 'Sign' });
  for (const dryRun of [true, false])
    expect(
      await errorOf(editor.bridge.call('add_component', { target: 'Sign', type: 'TextMeshProUGUI' }, { dryRun })),
    ).toMatchObject({ code: 'invalid_state', message: expect.stringContaining('Import TMP Essential Resources') });
  expect(await run('GameObject.Find("Sign").GetComponents<Component>().Length')).toBe(1);
});

test("properties may name the element's own new children, although others have those names", async () => {
  await create({ ui: 'Slider', name: 'Older' });
  const properties = {
    targetGraphic: 'Background',
    onValueChanged: [{ target: 'Canvas/Newer/Fill Area', method: 'SetActive', argument: false }],
  };
  const params = { ui: 'Slider', name: 'Newer', properties };
  await resultOf(editor.bridge.call('create_object', params, { dryRun: true }));
  await create(params);
  expect(
    await run(`var slider = GameObject.Find("Newer").GetComponent<Slider>();
      return new[] { slider.targetGraphic.gameObject, (GameObject)slider.onValueChanged.GetPersistentTarget(0) }
        .Select(one => one.transform.parent.name + "/" + one.name);`),
  ).toEqual(['Newer/Background', 'Newer/Fill Area']);
});

test('Unity 6 with the essential resources and the Input System gets TextMeshPro and that module', async () => {
  const dependencies = {
    'com.unity.ugui': '2.0.0',
    'com.unity.inputsystem': '1.7.0',
    'com.unity.modules.animation': '1.0.0',
  };
  const six = await ownEditor({
    unityPath: (await ensureInstall({ version: '6000.0.78f1' })).unityPath,
    files: {
      ...textMeshProEssentials,
      'Packages/manifest.json': JSON.stringify({ dependencies }),
      // The stand-in has one version of the package, which here calls itself one that Unity 6 comes with.
      'Library/PackageCache/com.unity.inputsystem@1.7.0/package.json':
        '{"name":"com.unity.inputsystem","version":"1.14.0"}',
      'ProjectSettings/ProjectSettings.asset':
        '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!129 &1\nPlayerSettings:\n  activeInputHandler: 1\n',
    },
  });
  const label = 'made.GetComponentInChildren<TMPro.TMP_Text>()';
  await expectAsInMenu('Button', 'TMPro.TMP_DefaultControls', six, `${label}.fontSize = 24;`);
  await expectAsInMenu('Text', 'TMPro.TMP_DefaultControls', six, `${label}.text = "New Text";`);
  await expectAsInMenu('InputField', 'TMPro.TMP_DefaultControls', six);
  expect(await run('GameObject.Find("EventSystem").GetComponents<Component>().Last().GetType().Name', six)).toBe(
    'InputSystemUIInputModule',
  );

  const ok = (command, params) => resultOf(six.bridge.call(command, params));
  await ok('create_object', { ui: 'Text', name: 'Fading' });
  const curves = [
    {
      property: 'color.a',
      keys: [
        [0, 0],
        [1, 1],
      ],
    },
  ];
  await ok('set_clip', { path: 'Assets/Fade.anim', target: 'Fading', curves });
  const faded = `var text = GameObject.Find("Fading");
    AssetDatabase.LoadAssetAtPath<AnimationClip>("Assets/Fade.anim").SampleAnimation(text, 0.5f);
    return text.GetComponent<TMPro.TMP_Text>().color.a;`;
  expect(await run(faded, six)).toBe(0.5);

  await ok('remove_component', { target: 'EventSystem', component: 'BaseInputModule' });
  await ok('add_component', { target: 'EventSystem', type: 'StandaloneInputModule' });
  expect((await ok('create_object', { ui: 'Button' })).note).toContain('such as InputSystemUIInputModule');
  const removal = six.bridge.call('package', { action: 'remove', id: 'com.unity.inputsystem' });
  expect((await errorOf(removal)).message).toContain('opens a dialog');
});

test('a control under a Canvas that takes no clicks says so', async () => {
  await create({ ui: 'Panel' });
  await call('add_component', { target: 'Panel', type: 'Canvas' });
  expect((await create({ ui: 'Slider', parent: 'Panel' })).note).toContain("'Panel', has a GraphicRaycaster");
  await call('add_component', { target: 'Panel', type: 'GraphicRaycaster' });
  expect((await create({ ui: 'Slider', parent: 'Panel' })).note).toBeUndefined();
});
