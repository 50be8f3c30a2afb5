import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { makeProject, open, said, script } from './project.js';

const guid = '0123456789abcdef0123456789abcdef';

const scene = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &10
GameObject:
  m_Component:
  - component: {fileID: 11}
  - component: {fileID: 12}
  - component: {fileID: -9000000000000000013}
  m_Name: 'Door: front'
  m_NavMeshLayer: 7
--- !u!4 &11
Transform:
  m_GameObject: {fileID: 10}
  m_Father: {fileID: 0}
--- !u!182 &12
WindZone:
  m_GameObject: {fileID: 10}
  m_WindMain: 2
--- !u!114 &-9000000000000000013
MonoBehaviour:
  m_GameObject: {fileID: 10}
  m_Script: {fileID: 11500000, guid: ${guid},
    type: 3}
  hinge: {fileID: 11}
`;

test('a scene keeps what is not modelled, prompts when its file changes, and finds a script that returns', async () => {
  const probe = script(`
    static void Describe() {
      var parts = GameObject.Find("Door: front").GetComponents<Component>();
      Say(parts[1] == null ? "missing" : new SerializedObject(parts[1]).FindProperty("hinge").objectReferenceValue);
    }
    static Probe() => EditorApplication.delayCall += () => {
      Describe();
      UnityEditor.SceneManagement.EditorSceneManager.SaveOpenScenes();
      Say("saved");
    };`);
  const project = await makeProject({ 'Assets/Editor/Probe.cs': probe, 'Assets/Hall.unity': scene });
  const editor = await open(project, { scene: 'Assets/Hall.unity', unfocused: true });
  await expect.poll(() => said(editor)).toEqual(['missing', 'saved']);
  const file = path.join(project, 'Assets/Hall.unity');
  const saved = await fs.readFile(file, 'utf8');
  expect(saved).toContain('m_NavMeshLayer: 7');
  expect(saved).toMatch(/--- !u!182 &12\nWindZone:[^]*m_WindMain: 2/);
  expect(saved).toMatch(/--- !u!114 &-9000000000000000013\n[^]*hinge: \{fileID: 11\}/);

  await fs.writeFile(file, saved.replace('m_WindMain: 2', 'm_WindMain: 1'));
  await fs.writeFile(path.join(project, 'Assets/Door.cs.meta'), `fileFormatVersion: 2\nguid: ${guid}\n`);
  await fs.writeFile(
    path.join(project, 'Assets/Door.cs'),
    'using UnityEngine; class Door : MonoBehaviour { public Transform hinge; }',
  );
  await editor.setFocus(true);
  expect(await editor.answerDialog('Reload')).toMatchObject({ title: expect.stringContaining('modified externally') });
  await expect
    .poll(async () => (await said(editor)).slice(2))
    .toEqual(['Door: front (UnityEngine.Transform)', 'saved']);
  expect(await fs.readFile(file, 'utf8')).toContain('m_WindMain: 1');
});
