import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { onTestFinished } from 'vitest';
import { runAsset } from '../../src/assets/index.js';

export const header = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
export const guidOf = (name: string) => Buffer.from(name.padEnd(16, '_').slice(0, 16)).toString('hex');
export const external = (id: string | number, name: string, type = 3) =>
  `{fileID: ${id}, guid: ${guidOf(name)}, type: ${type}}`;
const list = (items: string[], indent = '  ') => items.map((item) => `\n${indent}- ${item}`).join('') || ' []';

/** A GameObject, and its Transform with the next id. */
export function gameObject(
  id: number,
  name: string,
  { father = 0, children = [] as number[], components = [] as number[] } = {},
) {
  return `--- !u!1 &${id}
GameObject:
  m_Component:${list([id + 1, ...components].map((each) => `component: {fileID: ${each}}`))}
  m_Layer: 0
  m_Name: ${name}
  m_TagString: Untagged
  m_IsActive: 1
--- !u!4 &${id + 1}
Transform:
  m_GameObject: {fileID: ${id}}
  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: {x: 0, y: 1, z: -4.37113883e-08}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children:${list(children.map((each) => `{fileID: ${each}}`))}
  m_Father: {fileID: ${father}}
`;
}

export const body = (id: number, owner: number) => `--- !u!54 &${id}
Rigidbody:
  m_GameObject: {fileID: ${owner}}
  m_Mass: 1
  m_UseGravity: 1
`;

const mover = (id: number, owner: number, target = 0) => `--- !u!114 &${id}
MonoBehaviour:
  m_GameObject: {fileID: ${owner}}
  m_Enabled: 1
  m_Script: ${external(11500000, 'Mover')}
  m_Name: 
  m_EditorClassIdentifier: 
  speed: 2.5
  label: 12
  target: {fileID: ${target}}
  skin: {fileID: 2100000, guid: ${guidOf('Red')},
    type: 2}
  stops:
  - {x: 1, y: 2}
  friends: []
  brain:
    rid: 6116192252371141618
  references:
    version: 2
    RefIds:
    - rid: 6116192252371141618
      type: {class: Chase, ns: Game, asm: Assembly-CSharp}
      data:
        range: 3
`;

export function instance(id: number, source: string, parent: number, overrides: [number | string, string, string][]) {
  const items = overrides.map(
    ([target, property, value]) =>
      `target: ${external(target, source)}
      propertyPath: ${property}
      value: ${value}
      objectReference: {fileID: 0}`,
  );
  return `--- !u!1001 &${id}
PrefabInstance:
  m_Modification:
    m_TransformParent: {fileID: ${parent}}
    m_Modifications:${list(items, '    ')}
    m_RemovedComponents: []
  m_SourcePrefab: ${external(100100000, source)}
`;
}

export const roots = (...ids: number[]) =>
  `--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Roots:${list(ids.map((id) => `{fileID: ${id}}`))}\n`;

const material = (name: string) => `${header}--- !u!21 &2100000
Material:
  m_Name: ${name}
  m_Shader: {fileID: 46, guid: 0000000000000000f000000000000000, type: 0}
  m_SavedProperties:
    m_Floats:
    - _Metallic: 0
    m_Colors:
    - _Color: {r: 1, g: 0, b: 0, a: 1}
`;

export const scenePath = 'Assets/Main.unity';
export const scene =
  header +
  gameObject(100, 'Player', { children: [201], components: [102, 103] }) +
  body(102, 100) +
  mover(103, 100) +
  gameObject(200, 'Hand', { father: 101 }) +
  instance(300, 'Heavy', 0, [
    [10 ^ 4096, 'm_Name', 'Boss'],
    [23 ^ 4096, 'speed', '9'],
  ]) +
  roots(101, 300);

const assets: Record<string, string> = {
  [scenePath]: scene,
  'Assets/Crate.prefab':
    header +
    gameObject(10, 'Crate', { children: [21], components: [12] }) +
    body(12, 10) +
    gameObject(20, 'Lid', { father: 11, components: [23] }) +
    mover(23, 20, 12),
  'Assets/Heavy.prefab':
    header +
    instance(4096, 'Crate', 0, [
      [10, 'm_Name', 'Heavy'],
      [12, 'm_Mass', '50'],
    ]),
  'Assets/Art/Red.mat': material('Red'),
  'Assets/Art/Blue.mat': material('Blue'),
  'Assets/Mover.cs': `using UnityEngine;
public class Mover : MonoBehaviour { public string label; public Rigidbody target; public GameObject[] friends; }`,
  'Assets/Walker.cs': 'public class Walker : UnityEngine.MonoBehaviour { }',
};

export const meta = (name: string) => `fileFormatVersion: 2\nguid: ${guidOf(name)}\n`;

export const healthyFiles: Record<string, string> = {
  ...assets,
  ...Object.fromEntries(
    [...Object.keys(assets), 'Assets/Art'].map((file) => [`${file}.meta`, meta(path.parse(file).name)]),
  ),
  'Packages/manifest.json': '{"dependencies":{"com.unity.modules.physics":"1.0.0"}}',
  'ProjectSettings/EditorBuildSettings.asset': `${header}--- !u!1045 &1
EditorBuildSettings:
  m_Scenes:
  - enabled: 1
    path: ${scenePath}
    guid: ${guidOf('Main')}
`,
};

export function projectAt(root: string) {
  const file = (name: string) => path.join(root, name);
  return {
    root,
    file,
    run: (params: any): Promise<any> => runAsset(params, { projectPath: root }),
    read: (name: string) => fs.readFileSync(file(name), 'utf8'),
    write: (name: string, content: string | Buffer) => fs.outputFileSync(file(name), content),
    /** Every file and folder but the history. */
    snapshot: () =>
      Object.fromEntries(
        (fs.readdirSync(root, { recursive: true }) as string[])
          .filter((name) => !/^(Logs|\.git)/.test(name))
          .map((name) => [name, fs.statSync(file(name)).isFile() && fs.readFileSync(file(name), 'latin1')]),
      ),
  };
}

/** A small healthy project for one test. Null leaves a file out. */
export function newProject(changes: Record<string, string | Buffer | null> = {}) {
  const project = projectAt(fs.mkdtempSync(path.join(os.tmpdir(), 'assets é ')));
  onTestFinished(() => fs.remove(project.root));
  for (const [name, content] of Object.entries({ ...healthyFiles, ...changes }))
    if (content !== null) project.write(name, content);
  return project;
}
