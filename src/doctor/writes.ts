import { after, folder, holds, root, type Step } from './step.js';

const box = `${root}/Box`;
const [sheet, part] = [`${folder}/Parts.mat`, `${root}Part`];

/** Steps that check a write by what a game would see. */
export const writes: Step[] = [
  { name: 'plain object', command: 'create_object', params: { name: 'Box', parent: root } },
  ...after('plain object', [
    {
      name: 'place a rectangle',
      command: 'add_component',
      params: { target: box, type: 'RectTransform', properties: { localPosition: [30, 40, 0], Width: 20 } },
    },
  ]),
  ...after('place a rectangle', [
    holds(
      'rectangle in place',
      `var rect = (RectTransform)GameObject.Find("${box}").transform;
      return rect.localPosition == new Vector3(30, 40, 0) && rect.rect.width == 20;`,
    ),
  ]),
  ...after('plain object', [{ name: 'remove the rectangle', command: 'delete_object', params: { target: box } }]),
  { name: 'colour by an old name', command: 'create_asset', params: { path: sheet, properties: { Color: [0, 0, 1] } } },
  ...after('colour by an old name', [
    holds(
      'main colour',
      `AssetDatabase.LoadAssetAtPath<Material>("${sheet}").color == Color.blue`,
      "This pipeline's main colour has another name. Set it as 'color'.",
    ),
    holds(
      'sub-assets by name',
      `var main = AssetDatabase.LoadAssetAtPath<Material>("${sheet}");
      AssetDatabase.AddObjectToAsset(new Material(main) { name = "${part}" }, "${sheet}");
      EditorUtility.SetDirty(main);
      AssetDatabase.SaveAssetIfDirty(main);
      AssetDatabase.ImportAsset("${sheet}");
      return AssetDatabase.FindAssets("${part} t:Material").Length > 0;`,
      'A sprite of a sheet is not found by its bare name. Use path#name.',
    ),
  ]),
];
