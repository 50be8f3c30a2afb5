import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { resultOf, sharedEditor, valueOf } from '../../support/fixtures.js';
import { textMeshProEssentials, withTextMeshPro } from '../../support/ui-packages.js';

const editor = sharedEditor({ files: { ...withTextMeshPro, ...textMeshProEssentials } });
const run = (code) =>
  valueOf(editor.bridge.eval(`using TMPro; using UnityEngine.UI; using UnityEngine.Events;\n${code}`));

test('a saved listener is called only in a state and a mode that fit', async () => {
  const heard = await run(`var button = new GameObject("Go").AddComponent<Button>();
    var lamp = new GameObject("Lamp");
    UnityEditor.Events.UnityEventTools.AddBoolPersistentListener(button.onClick, lamp.SetActive, false);
    bool Fires() { lamp.SetActive(true); button.onClick.Invoke(); return !lamp.activeSelf; }
    var runtimeOnly = Fires();
    button.onClick.SetPersistentListenerState(0, UnityEventCallState.EditorAndRuntime);
    var always = Fires();
    var data = new SerializedObject(button);
    var call = data.FindProperty("m_OnClick.m_PersistentCalls.m_Calls.Array.data[0]");
    var type = call.FindPropertyRelative("m_TargetAssemblyTypeName").stringValue;
    call.FindPropertyRelative("m_Mode").intValue = 1;
    data.ApplyModifiedProperties();
    return new object[] { runtimeOnly, always, Fires(), type, System.Type.GetType(type).Name };`);
  expect(heard).toEqual([false, true, false, 'UnityEngine.GameObject, UnityEngine', 'GameObject']);
});

test('a TextMeshPro text takes its defaults from the settings, and ignores m_Color', async () => {
  const text = await run(`var text = TMP_DefaultControls.CreateText(default).GetComponent<TMP_Text>();
    var data = new SerializedObject(text);
    data.FindProperty("m_Color").colorValue = Color.red;
    data.ApplyModifiedProperties();
    return new object[] { text.color == Color.white, text.font.name, text.fontSize, text.rectTransform.rect.width };`);
  expect(text).toEqual([true, 'LiberationSans SDF', 36, 200]);
});

test('controls are saved with the GUIDs of the real scripts, sprites and font', async () => {
  await run(`var standard = AssetDatabase.GetBuiltinExtraResource<Sprite>("UI/Skin/UISprite.psd");
    DefaultControls.CreateButton(new DefaultControls.Resources { standard = standard });`);
  await resultOf(editor.bridge.call('save_scene', { path: 'Assets/Ui.unity' }));
  const saved = await fs.readFile(path.join(editor.project, 'Assets/Ui.unity'), 'utf8');
  expect(saved).toContain('m_Script: {fileID: 11500000, guid: 4e29b1a8efbd4b44bb3f3716e73f07ff, type: 3}');
  expect(saved).toContain('m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000, type: 0}');
  expect(saved).toContain('    m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}');
  expect(saved).toContain('  m_OnClick:\n    m_PersistentCalls:\n      m_Calls: []\n');
});
