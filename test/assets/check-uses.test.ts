import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { cli, errorOf, resultOf } from '../support/fixtures.js';
import { newTown, path as town } from './garage.js';
import { newRepository } from './git.js';
import { external, gameObject, guidOf, header, meta, newProject, scene, scenePath } from './project.js';

const problemsOf = async ({ run }: { run: (params: object) => Promise<any> }, params = {}) => {
  const { result, error } = await run({ action: 'check', ...params });
  return (result ?? error).problems.map(({ severity, code, file }: any) => `${severity} ${code} ${file}`);
};
const withMeta = (files: Record<string, string>) => ({
  ...files,
  ...Object.fromEntries(Object.keys(files).map((file) => [`${file}.meta`, meta(/(\w+)\.\w+$/.exec(file)![1]!)])),
});

test('a listener is dead once its method is renamed, also in an override', async () => {
  const project = newTown();
  const before = await problemsOf(project, { path: town });
  for (const button of ['Label', 'Sign']) await project.set(button, 'onClick', [{ target: 'Garage', method: 'Open' }]);
  expect(await problemsOf(project, { path: town })).toEqual(before);
  project.write('Assets/Garage.cs', project.read('Assets/Garage.cs').replace('void Open', 'void Unlock'));
  const { problems } = await errorOf(project.run({ action: 'check', path: town }));
  expect(problems.filter(({ code }: any) => code === 'dead_listener').map(({ message }: any) => message)).toEqual([
    expect.stringContaining('m_OnClick of Panel/Label (Button) never calls Open'),
    expect.stringContaining('m_OnClick of Sign (Button) never calls Open'),
  ]);
});

const clip = `${header}--- !u!74 &7400000\nAnimationClip:\n  m_Name: Walk\n  m_Events:\n  - time: 0\n    functionName: Step\n`;
const controller = `${header}--- !u!91 &9100000
AnimatorController:
  m_Name: Legs
  m_AnimatorParameters:
  - m_Name: Speed
    m_Type: 1
    m_DefaultFloat: 0.5
  m_AnimatorLayers:
  - m_Name: Base
    m_StateMachine: {fileID: 1}
--- !u!1107 &1
AnimatorStateMachine:
  m_ChildStates:
  - m_State: {fileID: 2}
  m_DefaultState: {fileID: 2}
--- !u!1102 &2
AnimatorState:
  m_Name: Walk
  m_Speed: 1
  m_Transitions:
  - {fileID: 3}
  m_Motion: ${external(7400000, 'Walk', 2)}
--- !u!1101 &3
AnimatorStateTransition:
  m_Conditions:
  - m_ConditionMode: 4
    m_ConditionEvent: Speed
    m_EventTreshold: 0.1
  m_IsExit: 1
`;
const walker = `${header}${gameObject(1, 'Walker', { components: [3, 4] })}--- !u!95 &3
Animator:\n  m_GameObject: {fileID: 1}\n  m_Controller: ${external(9100000, 'Legs', 2)}
--- !u!114 &4\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  m_Script: ${external(11500000, 'Walker')}\n`;
const animated = withMeta({
  'Assets/Walk.anim': clip,
  'Assets/Legs.controller': controller,
  'Assets/Park.unity': walker,
});

test('an animation event needs its method beside the Animator', async () => {
  const project = newProject(animated);
  const dead = 'error dead_animation_event Assets/Park.unity';
  expect(await problemsOf(project)).toEqual([dead, 'warning dead_animation_event Assets/Walk.anim']);
  project.write('Assets/Mover.cs', 'public class Mover : MonoBehaviour { void Step() { } }');
  expect(await problemsOf(project)).toEqual([dead]);
  project.write('Assets/Walker.cs', 'public class Walker : Mover { }');
  expect(await problemsOf(project)).toEqual([]);
});

test('controllers and timelines are outlined, and their diffs name transitions', async () => {
  const part = (id: number, guid: string, fields: string) =>
    `--- !u!114 &${id}\nMonoBehaviour:\n  m_Script: {fileID: 11500000, guid: ${guid}, type: 3}\n${fields}\n`;
  const timeline =
    header +
    part(
      11400000,
      'bfda56da833e2384a9677cd3c976a436',
      '  m_Name: Intro\n  m_Tracks:\n  - {fileID: 1}\n  m_FixedDuration: 0',
    ) +
    part(
      1,
      'd21dcc2386d650c4597f3633c75a1f98',
      '  m_Name: Hero\n  m_Clips:\n  - m_Start: 1\n    m_Asset: {fileID: 2}\n    m_Duration: 1.5\n    m_DisplayName: Enter',
    ) +
    part(2, '030f85c3f73729f4f976f66ffb23b875', `  m_Clip: ${external(7400000, 'Walk', 2)}`);
  const project = newRepository({ ...animated, ...withMeta({ 'Assets/Intro.playable': timeline }) });
  const outline = async (path: string) => (await resultOf(project.run({ action: 'inspect', path }))).outline;
  expect(await outline('Legs.controller')).toEqual([
    'parameter Speed: float = 0.5',
    'layer Base',
    '  state Walk (default): Assets/Walk.anim',
    '    → Exit if Speed < 0.1',
  ]);
  expect(await outline('Intro.playable')).toEqual(['AnimationTrack Hero', '  1 to 2.5: Enter (Assets/Walk.anim)']);
  project.edit('Assets/Legs.controller', ['0.1', '0.2']);
  const { text } = await resultOf(project.run({ action: 'diff', format: 'text' }));
  expect(text).toContain('Walk to Exit / Transition / conditions[0].eventTreshold: 0.1 → 0.2');
});

test('a repeated key, a sprite that was sliced away, a lost part and a lost build scene are errors', async () => {
  const sheet = `${meta('Sheet')}TextureImporter:
  internalIDToNameTable:\n  - first:\n      213: 55\n    second: Old
  spriteMode: 2\n  spriteSheet:\n    sprites:\n    - name: Run\n      internalID: 66\n`;
  const check = (from: string, to: string, more = '') =>
    problemsOf(
      newProject({
        'Assets/Sheet.png': '\0',
        'Assets/Sheet.png.meta': sheet,
        [scenePath]: scene.replace(from, to) + more,
      }),
    );
  const error = (code: string) => [`error ${code} ${scenePath}`];
  expect(await check('  speed: 2.5\n', '  speed: 2.5\n  speed: 3\n')).toEqual(error('duplicate_key'));
  expect(await check('target: {fileID: 0}', `target: ${external(66, 'Sheet')}`)).toEqual([]);
  expect(await check('target: {fileID: 0}', `target: ${external(55, 'Sheet')}`)).toEqual(error('missing_sprite'));
  const stub = (id: number) =>
    `--- !u!54 &301 stripped\nRigidbody:\n  m_CorrespondingSourceObject: ${external(id, 'Heavy')}\n  m_PrefabInstance: {fileID: 300}\n`;
  expect(await check('target: {fileID: 0}', 'target: {fileID: 301}', stub(12 ^ 4096))).toEqual([]);
  expect(await check('target: {fileID: 0}', 'target: {fileID: 301}', stub(99))).toEqual(error('removed_part'));
  expect(await problemsOf(newProject({ [scenePath]: null, [`${scenePath}.meta`]: null }))).toEqual([
    'error missing_build_scene ProjectSettings/EditorBuildSettings.asset',
  ]);
});

test("git tells a lost script from a package's, and the rest is one line", async () => {
  const foreign = ['A', 'B', 'C'].map((name) => `\n  - ${external(1, name)}`).join('');
  const project = newRepository({
    'Packages/manifest.json': '{"dependencies":{"com.a.b":"1.0.0"}}',
    [scenePath]: scene.replace('friends: []', `friends:${foreign}`),
  });
  for (const suffix of ['', '.meta']) fs.removeSync(project.file(`Assets/Mover.cs${suffix}`));
  project.commit();
  const { problems, unknown } = await errorOf(project.run({ action: 'check' }));
  expect([unknown, problems]).toMatchObject([3, [{ code: 'missing_script' }, { code: 'unknown_guid', guids: 3 }]]);
  const [, commit] = /Assets\/Mover\.cs, which is gone.* in (\S+)\.$/.exec(problems[0].message)!;
  expect(project.git('show', `${commit}:Assets/Mover.cs.meta`).stdout).toBe(meta('Mover'));
  expect(await problemsOf(project, { all: true })).toHaveLength(4);
});

test('unused lists what no build reaches, however the rest is reached', async () => {
  const uses = (name: string) => `${header}--- !u!114 &1\nMonoBehaviour:\n  used: ${external(1, name)}\n`;
  const packed = Buffer.from(guidOf('Packed').replace(/(.)(.)/g, '$2$1'), 'hex');
  const textures = ['ByResource', 'ByAddress', 'ByBundle', 'Packed', 'Bark', 'Icon', 'Lonely'];
  const project = newProject({
    ...withMeta({
      ...Object.fromEntries(textures.map((name) => [`Assets/${name}.png`, '\0'.repeat(5000)])),
      'Assets/Resources/Config.asset': uses('ByResource'),
      'Assets/Resources/Baked.asset': '',
      'Assets/Resources/Tree.fbx': '\0\0C:\\art\\bark.PNG\0',
      'Assets/Editor/Tool.asset': uses('Lonely'),
      'Assets/AddressableAssetsData/Group.asset': `${header}--- !u!114 &1\nMonoBehaviour:\n  m_SerializeEntries:\n  - m_GUID: ${guidOf('ByAddress')}\n`,
      'Assets/Draft.unity': uses('Lonely'),
      'Assets/Native/Haptics.mm': '',
    }),
    'Assets/Resources/Baked.asset': Buffer.concat([Buffer.alloc(7), packed]),
    'Assets/ByBundle.png.meta': `${meta('ByBundle')}TextureImporter:\n  assetBundleName: extras\n`,
    'ProjectSettings/ProjectSettings.asset': uses('Icon'),
  });
  const settings = 'ProjectSettings/EditorBuildSettings.asset';
  project.write(
    settings,
    `${project.read(settings)}  - enabled: 0\n    path: Assets/Draft.unity\n    guid: ${guidOf('Draft')}\n`,
  );
  const { unused, cannotKnow } = await resultOf(project.run({ action: 'unused' }));
  expect(unused.map(({ path }: any) => path)).toEqual([
    'Assets/Lonely.png',
    'Assets/Art/Blue.mat',
    'Assets/Draft.unity',
  ]);
  expect([unused[0].bytes, cannotKnow]).toEqual([5000, expect.stringContaining('by path')]);
  expect((await cli(['asset', 'unused', 'Assets/Art'], { cwd: project.root })).stdout).toMatch(
    /^ +1 kB {2}Assets\/Art\/Blue.mat\nNothing/,
  );
  project.write(settings, project.read(settings).replace('enabled: 1', 'enabled: 0'));
  fs.removeSync(project.file('Assets/AddressableAssetsData'));
  expect((await errorOf(project.run({ action: 'unused' }))).message).toContain('no enabled scene');
});
