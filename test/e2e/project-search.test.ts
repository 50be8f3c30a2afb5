import { beforeAll, expect, test } from 'vitest';
import { manyEditor } from '../support/many.js';
import { step, worldOf } from '../support/world.js';

const { editor, call, ok, fails, run } = manyEditor();
const enemies = { component: 'Enemy', select: ['health'], in: 'project' };
const rows = ({ objects }: any) => objects.map(({ file, path, values }: any) => `${file} ${path} ${values.health}`);
const enemy = (name: string, properties = {}) => [
  step('create_object', { name }),
  step('add_component', { target: name, type: 'Enemy', properties }),
];
const everywhere = [
  'Assets/Bat.prefab Bat 1',
  'Assets/Cave.unity Bat 1',
  'Assets/Cave.unity Troll 40',
  'Assets/Main.unity Rat 3',
  'Assets/Main.unity New 5',
];

beforeAll(async () => {
  const steps = [
    ...enemy('Bat', { health: 1 }),
    step('create_prefab', { target: 'Bat', path: 'Assets/Bat.prefab' }),
    ...enemy('Troll', { health: 40, friend: 'Bat' }),
    step('save_scene', { path: 'Assets/Cave.unity' }),
    step('new_scene', { path: 'Assets/Main.unity' }),
    ...enemy('Rat'),
    step('save_scene'),
    step('set_property', { target: 'Rat', property: 'health', value: 3 }),
    ...enemy('New'),
    step('selection', { target: 'Rat' }),
  ];
  await ok('batch', { steps, atomic: false });
});

test('select gives values by any name, and refuses one that no match has', async () => {
  const { objects } = await ok('find_objects', { select: ['health', 'Light.type', 'position.y', 'enabled'] });
  expect(objects.map(({ values }: any) => values)).toMatchObject([
    { 'position.y': 1, enabled: { $several: [true, true] } },
    { 'Light.type': 'Directional', enabled: true },
    { health: 3 },
    { health: 5 },
  ]);
  expect(objects[0].values).not.toHaveProperty('health');
  expect((await fails('find_objects', { component: 'Enemy', select: ['helth'] })).message).toContain("'health'");
});

test('the whole project is searched, with unsaved work as it is, and nothing changes', async () => {
  const before = await worldOf(editor);
  const answer = await call('find_objects', { ...enemies, select: ['health', 'friend'] });
  expect(rows(answer.result)).toEqual(everywhere);
  expect(answer.result).toMatchObject({ total: 5, filesSearched: 3 });
  expect(answer.result.objects.map(({ id }: any) => !!id)).toEqual([true, false, false, true, true]);
  expect(answer.result.objects[2].values.friend).toEqual({ name: 'Bat', type: 'GameObject', path: 'Bat' });

  const paged = [];
  for (let page: any = {}; page; page = page.next && { cursor: page.next })
    paged.push(...rows((page = await ok('find_objects', { ...enemies, limit: 2, ...page }))));
  expect(paged).toEqual(everywhere);
  expect(rows(await ok('find_objects', { ...enemies, root: 'Assets/Cave.unity' }))).toEqual(everywhere.slice(1, 3));
  expect(rows(await ok('find_objects', { ...enemies, in: 'prefabs', includeInactive: false }))).toEqual(
    everywhere.slice(0, 1),
  );
  expect((await fails('find_objects', { ...enemies, root: 'Rat' })).code).toBe('not_found');
  expect(await run('UnityEditor.SceneManagement.EditorSceneManager.previewSceneCount')).toBe(0);
  expect(await worldOf(editor)).toEqual(before);
});

test('an edit does not pass over matches in a closed scene', async () => {
  const targets = { component: 'Enemy', in: 'project' };
  expect(await fails('set_property', { targets, property: 'health', value: 0 })).toMatchObject({
    files: ['Assets/Cave.unity'],
  });
  expect(rows(await ok('find_objects', enemies))).toEqual(everywhere);
});

test('Prefab Mode stays open, and its unsaved values are the ones found', async () => {
  await ok('open_prefab', { path: 'Assets/Bat.prefab' });
  await ok('set_property', { target: 'Bat', property: 'health', value: 2 });
  const before = await worldOf(editor);
  expect(rows(await ok('find_objects', enemies))).toEqual(['Assets/Bat.prefab Bat 2', ...everywhere.slice(1)]);
  expect(await worldOf(editor)).toEqual(before);
  await ok('undo');
  await ok('close_prefab');
});

test('changedOnly leaves out what a new component has, and runs no Reset', async () => {
  await ok('add_component', { target: 'Rat', type: 'Rigidbody', properties: { mass: 4 } });
  await ok('add_component', { target: 'Rat', type: 'Noisy' });
  const before = await worldOf(editor);
  const { result, notes } = await call('inspect_object', { target: 'Rat', changedOnly: true });
  expect(result.components.map(({ properties }: any) => properties)).toEqual([
    {},
    { health: 3 },
    { m_Mass: 4 },
    { m_Enabled: true, level: 2 },
  ]);
  expect([result.tag, result.transform, notes]).toEqual([undefined, undefined, [expect.stringContaining('Noisy')]]);
  expect([await run('Noisy.Resets'), await worldOf(editor)]).toEqual([1, before]);
  await ok('create_asset', { path: 'Assets/Red.mat', properties: { color: '#ff0000' } });
  expect(Object.keys((await ok('inspect_object', { target: 'Assets/Red.mat', changedOnly: true })).properties)).toEqual(
    ['shader', '_Color'],
  );
});

test('what could not be searched is named', async () => {
  const content = '%YAML 1.1\n--- !u!1 &1\n<<<<<<< HEAD\nGameObject: {\n=======\n';
  await ok('batch', {
    steps: ['unity', 'prefab'].map((kind) => step('write_file', { path: `Assets/Torn.${kind}`, content })),
  });
  const files = async () => (await ok('find_objects', enemies)).notSearched.map(({ file }: any) => file);
  expect(await files()).toEqual(['Assets/Torn.prefab', 'Assets/Torn.unity']);
  const edit = { targets: { component: 'Enemy', in: 'prefabs' }, type: 'Light' };
  expect((await fails('add_component', edit)).notSearched).toMatchObject([{ file: 'Assets/Torn.prefab' }]);
  await ok('play', { action: 'enter' });
  expect(await files()).toContain('Assets/Cave.unity');
});
