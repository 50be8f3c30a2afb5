import path from 'node:path';
import fs from 'fs-extra';
import type { Editor } from './editor.js';
import { valueOf } from './fixtures.js';

const describeEditor = `
  string Show(SerializedProperty p) => p.propertyPath + "=" + (p.propertyType switch {
    SerializedPropertyType.ObjectReference => p.objectReferenceValue == null ? "null"
      : p.objectReferenceValue.name + "@" + AssetDatabase.GetAssetPath(p.objectReferenceValue),
    SerializedPropertyType.Float => p.floatValue.ToString("R"),
    SerializedPropertyType.Integer or SerializedPropertyType.ArraySize => p.intValue.ToString(),
    SerializedPropertyType.Boolean => p.boolValue.ToString(),
    SerializedPropertyType.String => p.stringValue,
    _ => "" });
  string Fields(UnityEngine.Object target) {
    var (p, text) = (new SerializedObject(target).GetIterator(), new List<string>());
    while (p.Next(p.propertyType != SerializedPropertyType.String &&
      (p.depth < 0 || p.propertyType != SerializedPropertyType.ObjectReference))) text.Add(Show(p));
    return target.GetType().Name + " " + string.Join(" ", text);
  }
  var scenes = Enumerable.Range(0, UnityEngine.SceneManagement.SceneManager.sceneCount)
    .Select(UnityEngine.SceneManagement.SceneManager.GetSceneAt).ToList();
  var (done, undone) = (new List<string>(), new List<string>());
  typeof(Undo).GetMethod("GetRecords", (System.Reflection.BindingFlags)40, null,
    new[] { done.GetType(), done.GetType() }, null).Invoke(null, new object[] { done, undone });
  var assets = AssetDatabase.GetAllAssetPaths().Where(one => one.StartsWith("Assets/")).OrderBy(one => one);
  return new {
    scenes = scenes.Select(scene => scene.path + (scene.isDirty ? "*" : "")),
    objects = scenes.SelectMany(scene => scene.GetRootGameObjects())
      .SelectMany(root => root.GetComponentsInChildren<Transform>(true))
      .Select(one => new object[] { one.gameObject, PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(one),
        Fields(one.gameObject), one.GetComponents<Component>().Select(Fields) }),
    assets = assets.Select(one => one + " " + AssetDatabase.AssetPathToGUID(one) +
      (one.EndsWith(".mat") ? AssetDatabase.LoadAssetAtPath<Material>(one).color.ToString() : "")),
    selection = Selection.objects, done, undone,
    isPlaying = EditorApplication.isPlayingOrWillChangePlaymode,
    prefab = UnityEditor.SceneManagement.PrefabStageUtility.GetCurrentPrefabStage()?.assetPath,
  };`;

const editorsOwn = new Set(['Library', 'Logs', 'Temp']);

/** Every file and folder of the project, with its content. The bridge's own package is left out. */
export async function diskOf({ project }: Editor) {
  const roots = (await fs.readdir(project)).filter((name) => !editorsOwn.has(name));
  const entries: Record<string, string | null> = {};
  const visit = (name: string) => {
    const file = path.join(project, name);
    if (name === 'Packages/com.dsh.unity-bridge') return;
    const isFolder = fs.statSync(file).isDirectory();
    entries[name] = isFolder ? null : fs.readFileSync(file, 'latin1');
    if (isFolder) for (const inner of fs.readdirSync(file)) visit(`${name}/${inner}`);
  };
  roots.forEach(visit);
  return entries;
}

/** All that a task could change: the open scenes, the selection, Undo, the asset database and the disk. */
export async function worldOf(editor: Editor) {
  const state = await valueOf(editor.bridge.call('eval', { code: describeEditor, maxBytes: 10_000_000 }));
  return { ...state, disk: await diskOf(editor) };
}

export const step = (command: string, params = {}) => ({ command, params });
export const ref = (text: string) => ({ $ref: text });
