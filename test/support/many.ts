import { sharedEditor, errorOf, type Setup } from './fixtures.js';
import { callsTo } from './project-files.js';

const scripts = {
  'Assets/Enemy.cs': `using UnityEngine;
    public class Enemy : MonoBehaviour { public int health = 5; public GameObject friend; public int[] loot; }`,
  'Assets/Noisy.cs': `using UnityEngine;
    public class Noisy : MonoBehaviour { public static int Resets; public int level = 2; void Reset() => Resets++; }`,
};

/** An Editor for the tests of commands on many objects. */
export function manyEditor({ files, ...setup }: Setup = {}) {
  const editor = sharedEditor({ files: { ...scripts, ...files }, ...setup });
  const call = (command: string, params = {}, options = {}): Promise<any> =>
    editor.bridge.call(command, params, options);
  const fails = (command: string, params = {}, options = {}) => errorOf(call(command, params, options));
  return { editor, call, fails, ...callsTo(editor) };
}

/** C# for an object of the open scenes, and for the root of a prefab. */
export const found = (path: string) => `GameObject.Find("${path}")`;
export const prefab = (path: string) => `AssetDatabase.LoadAssetAtPath<GameObject>("${path}")`;

/** A prefab whose root and child each have a script that the project lacks. */
export const brokenPrefab = [
  '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n',
  ...[
    [10, 'Broken', 0, '\n  - {fileID: 21}'],
    [20, 'Part', 11, ' []'],
  ].map(
    ([id, name, father, children]: any) => `--- !u!1 &${id}
GameObject:
  m_Component:
  - component: {fileID: ${id + 1}}
  - component: {fileID: ${id + 2}}
  m_Name: ${name}
  m_IsActive: 1
--- !u!4 &${id + 1}
Transform:
  m_GameObject: {fileID: ${id}}
  m_Children:${children}
  m_Father: {fileID: ${father}}
--- !u!114 &${id + 2}
MonoBehaviour:
  m_GameObject: {fileID: ${id}}
  m_Script: {fileID: 11500000, guid: ${'c'.repeat(32)}, type: 3}
`,
  ),
].join('');
