import { expect, test } from 'vitest';
import { found, manyEditor } from '../support/many.js';
import { step } from '../support/world.js';

const { call, ok, fails, run, read, names, snapshot, refused } = manyEditor();
const guidOf = (path: string) => run(`AssetDatabase.AssetPathToGUID("${path}")`);

test('a duplicate of an instance is one too, with its overrides, and refers to its own parts', async () => {
  const steps = [
    step('create_object', { name: 'Orc' }),
    step('create_object', { name: 'Axe', parent: 'Orc' }),
    step('add_component', { target: 'Orc', type: 'Enemy', properties: { friend: 'Axe' } }),
    step('create_prefab', { target: 'Orc', path: 'Assets/Orc.prefab' }),
    step('create_object', { name: 'Hat', parent: 'Orc' }),
    step('add_component', { target: 'Axe', type: 'Enemy', properties: { friend: 'Main Camera' } }),
    step('set_property', { target: 'Orc', property: 'health', value: 9 }),
    step('selection', { target: 'Main Camera' }),
  ];
  await ok('batch', { steps });
  const before = await names();
  expect(await ok('duplicate_object', { target: 'Orc' })).toMatchObject({
    name: 'Orc (1)',
    prefab: 'Assets/Orc.prefab',
  });
  expect(await run('Selection.activeObject.name')).toBe('Main Camera');
  await ok('undo');
  const { id } = await call('duplicate_object', { target: 'Orc/Axe', parent: '' });
  await ok('revert', { id });
  expect(await names()).toEqual(before);

  await ok('duplicate_object', { target: 'Orc', name: 'Twin', parent: 'Directional Light', position: [4, 0, 0] });
  await ok('save_scene', { path: 'Assets/Main.unity' });
  await ok('set_property', { target: 'Assets/Orc.prefab', properties: { health: 1, loot: [7] } });
  await ok('open_scene', { path: 'Assets/Main.unity', discardChanges: true });
  expect(
    await run(`var twin = ${found('Directional Light/Twin')}.GetComponent<Enemy>();
      return new object[] { twin.health, twin.loot, twin.friend.transform.parent.name, twin.friend.GetComponent<Enemy>().friend.name,
        twin.transform.childCount, Mathf.Round(twin.transform.position.x) };`),
  ).toEqual([9, [7], 'Twin', 'Main Camera', 2, 4]);
  expect((await fails('duplicate_object', { target: 'Assets/Orc.prefab' })).message).toContain('copy_asset');
});

test('a copied asset is its own, and replaces another only when asked', async () => {
  const [red, copy] = ['Assets/Paint/Red.mat', 'Assets/New/Copy.mat'];
  await ok('create_asset', { path: red, properties: { color: '#ff0000' } });
  const { guid } = await ok('copy_asset', { path: red, to: copy });
  expect([await guidOf(copy), await guidOf(red)].map((one) => one === guid)).toEqual([true, false]);
  await ok('set_property', { target: copy, property: 'color', value: '#0000ff' });
  await ok('create_object', { name: 'Wall', primitive: 'Cube', properties: { m_Materials: [copy] } });
  const worn = () =>
    run(`var paint = ${found('Wall')}.GetComponent<Renderer>().sharedMaterial; return paint.name + paint.color.r;`);
  expect(await worn()).toBe('Copy0');

  expect((await refused('copy_asset', { path: red, to: copy })).message).toContain('overwrite');
  const { id } = await call('copy_asset', { path: red, to: copy, overwrite: true });
  expect([await worn(), await guidOf(copy)]).toEqual(['Copy1', guid]);
  expect(await read(copy)).toContain('m_Name: Copy');
  await ok('revert', { id });
  expect(await worn()).toBe('Copy0');
});

test('a folder is copied whole, and taken back whole', async () => {
  const before = await snapshot();
  const copying = step('copy_asset', { path: 'Assets/Paint', to: 'Assets/Deep/Paint 2' });
  await fails('batch', { steps: [copying, step('delete_object', { target: 'Nowhere' })] });
  expect(await snapshot()).toEqual(before);
  const { id } = await call(copying.command, copying.params);
  expect(await guidOf('Assets/Deep/Paint 2/Red.mat')).toMatch(
    new RegExp(`^(?!${await guidOf('Assets/Paint/Red.mat')})\\w{32}$`),
  );
  await ok('revert', { id });
  expect(await snapshot()).toEqual(before);
});

test.each([
  ['Assets/Paint', 'Assets/Paint/Inner', 'invalid_param'],
  ['Assets/Paint/Red.mat', 'Assets/Paint/red.mat', 'invalid_param'],
  ['Assets/Paint/Red.mat', 'Assets/Red', 'invalid_param'],
  ['Assets/Paint/Red.mat', 'Library/Red.mat', 'outside_project'],
  ['Assets/Paint/Rde.mat', 'Assets/Red.mat', 'not_found'],
  ['Assets/Main.unity', 'Assets/Other.unity', 'unsaved_changes'],
])('%s is not copied to %s', async (path, to, code) => {
  await ok('create_object');
  expect((await refused('copy_asset', { path, to, overwrite: true })).code).toBe(code);
});
