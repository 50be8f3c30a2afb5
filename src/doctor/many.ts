import { after, folder, holds, root, type Step } from './step.js';

const [original, twin] = [`${root}/Lantern`, `${root}/Lantern twin`];
const [asset, copy] = [`${folder}/Lantern.prefab`, `${folder}/Lantern copy.prefab`];
const closedScene = `${folder}/Closed.unity`;
const lights = (count: number): string =>
  `new[] { "${asset}", "${copy}" }.Count(path => System.IO.File.ReadAllText(path).Contains("\\nLight:")) == ${count}`;

const sceneText = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &10
GameObject:
  serializedVersion: 6
  m_Component:
  - component: {fileID: 11}
  m_Name: Hidden away
  m_IsActive: 1
--- !u!4 &11
Transform:
  m_GameObject: {fileID: 10}
  m_LocalPosition: {x: 0, y: 7.5, z: 0}
  m_Father: {fileID: 0}
`;

const making = [
  { command: 'create_object', params: { name: 'Lantern', parent: root } },
  { command: 'create_prefab', params: { target: original, path: asset } },
  { command: 'set_property', params: { target: original, property: 'tag', value: 'Finish' } },
];

const shownAsChanged: Step = {
  name: 'default values',
  command: 'inspect_object',
  params: { target: asset, component: 'Light', changedOnly: true },
  shows: '"m_Range":12.5',
};

/** Copies, edits of several prefabs at once, and the search of a closed scene. */
export const manySteps: Step[] = [
  { name: 'an instance to copy', command: 'batch', params: { steps: making } },
  ...after('an instance to copy', [
    { command: 'duplicate_object', params: { target: original, name: 'Lantern twin' }, shows: asset },
    { command: 'copy_asset', params: { path: asset, to: copy } },
  ]),
  ...after('duplicate_object', [
    holds('the duplicate has the overrides', `GameObject.Find("${twin}").tag == "Finish"`),
    { name: 'delete several', command: 'delete_object', params: { targets: [original, twin] }, shows: '"count":2' },
  ]),
  ...after('copy_asset', [
    { name: 'copy over an asset', command: 'copy_asset', params: { path: asset, to: copy, overwrite: true } },
    holds(
      'the copy has its own GUID',
      `AssetDatabase.AssetPathToGUID("${asset}") != AssetDatabase.AssetPathToGUID("${copy}")`,
    ),
    {
      name: 'add to prefabs',
      command: 'add_component',
      params: { targets: [asset, copy], type: 'Light', properties: { range: 12.5 } },
    },
  ]),
  ...after('add to prefabs', [
    holds('the prefabs have the component', lights(2)),
    shownAsChanged,
    { name: 'remove from a prefab', command: 'remove_component', params: { target: copy, component: 'Light' } },
  ]),
  ...after('remove from a prefab', [
    holds('the prefab lacks the component', lights(1)),
    { name: 'undo in a prefab', command: 'undo', shows: 'Remove Light' },
    holds('the component is back', lights(2)),
  ]),
  { name: 'a scene to search', command: 'write_file', params: { path: closedScene, content: sceneText } },
  ...after('a scene to search', [
    {
      name: 'search a closed scene',
      command: 'find_objects',
      params: { in: 'project', root: closedScene, select: ['localPosition.y'] },
      shows: '"localPosition.y":7.5',
    },
    holds(
      'the scene stays closed',
      `!UnityEngine.SceneManagement.SceneManager.GetSceneByPath("${closedScene}").IsValid()`,
    ),
  ]),
];
