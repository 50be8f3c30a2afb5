import { expect, test } from 'vitest';
import { brokenPrefab, found, manyEditor, prefab } from '../support/many.js';
import { ref, step, worldOf } from '../support/world.js';

const { editor, call, ok, fails, run, read, names, snapshot } = manyEditor({
  files: { 'Assets/Old/Broken.prefab': brokenPrefab },
});
const [orc, chief] = ['Assets/Foes/Orc.prefab', 'Assets/Foes/Chief.prefab'];
const bricks = { name: 'brick' };
const ofBricks = (what: string) =>
  run(`new[] { 0, 1, 2 }.Select(i => GameObject.Find("Brick " + i)).Select(one => ${what})`);
const healths = () => ofBricks('one.GetComponent<Enemy>().health');
const world = async () => ({ ...(await worldOf(editor)), undone: [] });

test('a list and a query change each object, in one Undo step that revert takes back too', async () => {
  await ok('batch', { steps: [0, 1, 2].map((i) => step('create_object', { name: `Brick ${i}`, primitive: 'Cube' })) });
  const added = await ok('add_component', { targets: ['Brick 0', 'Brick 1', 'Brick 2', '/Brick 0'], type: 'Enemy' });
  expect(added).toMatchObject({
    count: 3,
    first: { type: 'Enemy' },
    ids: await ofBricks('one.GetComponent<Enemy>().GetInstanceID().ToString()'),
  });
  await ok('set_property', { targets: JSON.stringify(bricks), properties: { health: 9, friend: 'Brick 2' } });
  expect(await ofBricks('one.GetComponent<Enemy>().friend.name')).toEqual(Array(3).fill('Brick 2'));
  expect(await ok('undo')).toEqual({ undone: ['Bridge: Set 2 properties of Brick 0 and 2 more'] });
  expect(await healths()).toEqual([5, 5, 5]);

  const { id } = await call('set_property', { targets: { component: 'Enemy' }, property: 'enabled', value: false });
  expect(await ofBricks('one.GetComponent<Enemy>().enabled || !one.GetComponent<Collider>().enabled')).toEqual([
    false,
    false,
    false,
  ]);
  await ok('revert', { id });
  await ok('remove_component', { targets: bricks, component: 'Collider' });
  expect(await ofBricks('one.GetComponent<Enemy>().enabled && !one.GetComponent<Collider>()')).toEqual([
    true,
    true,
    true,
  ]);
});

test('a parent and its child both end where they were sent, and are deleted or copied once', async () => {
  await ok('create_object', { name: 'Box inner', parent: (await ok('create_object', { name: 'Box outer' })).id });
  const targets = ['Box inner', 'Box outer'];
  await ok('set_transform', { targets, position: [1, 2, 3] });
  expect(await run(`${found('Box inner')}.transform.position.y`)).toBe(2);
  expect((await ok('duplicate_object', { targets })).ids).toHaveLength(1);
  expect(await ok('delete_object', { targets: { name: 'Box ' } })).toMatchObject({ count: 4 });
  expect((await names()).filter((name: string) => name.startsWith('Box'))).toEqual([]);
});

test.each([
  [{ targets: { name: 'Nothing' } }, 'not_found', 'No GameObject passes'],
  [{ targets: { name: 'brick', component: 'Light' } }, 'not_found', 'No GameObject passes'],
  [{ targets: [] }, 'invalid_param', 'empty'],
  [{ targets: {} }, 'invalid_param', 'needs a filter'],
  [{ targets: { name: '' } }, 'invalid_param', 'needs a filter'],
  [{ targets: { nmae: 'brick' } }, 'invalid_param', 'nmae'],
  [{ targets: 'Brick 0' }, 'invalid_param', 'a list'],
  [{ targets: ['Brick 0', 'Brick 9'] }, 'not_found', 'Brick 9'],
  [{ targets: ['Brick 0'], target: 'Brick 1' }, 'invalid_param', 'either'],
  [{}, 'missing_param', "'target' is required"],
])('deleting %j is refused', async (params, code, message) => {
  expect(await fails('delete_object', params)).toMatchObject({ code, message: expect.stringContaining(message) });
  expect(await names()).toContain('Brick 0');
});

test('components go on and off prefab assets, and variants and instances follow without one of their own', async () => {
  await ok('batch', {
    steps: [
      step('create_object', { name: 'Orc' }),
      step('create_object', { name: 'Axe', parent: 'Orc' }),
      step('add_component', { targets: ['Orc', 'Axe'], type: 'Enemy' }),
      step('create_prefab', { target: 'Orc', path: orc }),
      step('instantiate_prefab', { path: orc, name: 'Chief' }),
      step('create_prefab', { target: 'Chief', path: chief }),
      step('save_scene', { path: 'Assets/Main.unity' }),
    ],
  });
  const before = await snapshot();
  const counts = () =>
    run(
      `new[] { ${[prefab(orc), prefab(chief), found('Orc')]} }.Select(one => one.GetComponentsInChildren<BoxCollider>().Length)`,
    );
  const params = {
    targets: { component: 'Enemy', in: 'prefabs' },
    type: 'BoxCollider',
    properties: { isTrigger: true },
  };
  expect(await ok('add_component', params, { dryRun: true })).toMatchObject({ count: 4, files: [orc] });
  const { id } = await call('add_component', params);
  expect(await counts()).toEqual([2, 2, 2]);
  expect((await read(orc)).match(/m_IsTrigger: 1/g)).toHaveLength(2);
  await ok('revert', { id });
  expect([await counts(), await snapshot()]).toEqual([[0, 0, 0], before]);

  await ok('add_component', { target: `${chief}#Axe`, type: 'BoxCollider' });
  expect(await counts()).toEqual([0, 1, 0]);
  await ok('undo');
  expect(await read(chief)).not.toContain('BoxCollider');
  await ok('remove_component', { target: orc, component: 'Enemy' });
  expect(await run(`${found('Chief')}.GetComponent<Enemy>() == null`)).toBe(true);
  await ok('undo');
  expect((await read(orc)).match(/health: 5/g)).toHaveLength(2);

  await ok('set_property', { targets: [chief, orc], property: 'health', value: 8 });
  await ok('set_transform', { targets: [orc], scale: [2, 2, 2] });
  expect(await run(`${found('Chief')}.GetComponent<Enemy>().health * ${found('Orc')}.transform.localScale.x`)).toBe(16);
  expect(await read(chief)).not.toContain('health');
});

test('a target that fails late takes back the objects and files before it, but no earlier step', async () => {
  await ok('set_property', { targets: [orc, 'Brick 0'], property: 'loot', value: [1, 2] });
  await ok('save_scene');
  const late = { targets: [orc, 'Brick 0', 'Brick 1'], property: 'loot[1]', value: 7 };
  expect(await fails('set_property', late, { dryRun: true })).toMatchObject({ target: { name: 'Brick 1' } });
  const before = await world();
  const answer = await call('set_property', late);
  expect(answer.error).toMatchObject({ code: 'invalid_param', message: expect.stringMatching(/^Target 'Brick 1'/) });
  expect(answer.changes).toBeUndefined();
  expect(await world()).toEqual(before);

  const steps = [
    step('write_file', { path: 'Assets/Stays.txt', content: 'a' }),
    step('create_object', { name: 'Stays' }),
    step('set_property', late),
  ];
  expect((await call('batch', { steps, atomic: false })).changes.map(({ path }: any) => path)).toEqual([
    'Stays',
    'Assets/Stays.txt',
  ]);
  expect([await read('Assets/Stays.txt'), await read(orc)]).toEqual(['a', before.disk[orc]]);
  expect(await names()).toContain('Stays');
});

test("a batch passes a search's objects on, and rolls them all back", async () => {
  const steps = [
    step('find_objects', bricks),
    step('set_property', { targets: ref('$0.objects'), property: 'health', value: 1 }),
  ];
  await fails('batch', { steps: [...steps, step('delete_object', { target: 'Nowhere' })] });
  expect(await healths()).toEqual([5, 5, 5]);
  expect((await ok('batch', { steps })).results[1]).toEqual({ result: { count: 3 } });
  expect(await healths()).toEqual([1, 1, 1]);
});

test('assets and their importers are targets too', async () => {
  const targets = ['Assets/A.mat', 'Assets/B.mat'];
  await ok('batch', { steps: targets.map((path) => step('create_asset', { path })) });
  await ok('set_property', { targets, property: 'color', value: '#ff0000' });
  await ok('set_property', { targets, component: 'Importer', property: 'userData', value: 'both' });
  for (const path of targets)
    expect((await read(path)) + (await read(`${path}.meta`))).toMatch(/r: 1, g: 0, b: 0[^]*userData: both/);
});

test('missing scripts are found, and removed from a prefab all at once', async () => {
  const component = '(missing script)';
  const targets = { component, in: 'prefabs' };
  expect((await ok('find_objects', targets)).objects.map(({ path }: any) => path)).toEqual(['Broken', 'Broken/Part']);
  await ok('instantiate_prefab', { path: 'Assets/Old/Broken.prefab' });
  expect((await ok('find_objects', { component })).total).toBe(2);
  expect((await fails('remove_component', { targets: { component }, component })).message).toContain('Broken.prefab');
  expect((await fails('remove_component', { target: 'Assets/Old/Broken.prefab', component })).message).toContain(
    'Broken/Part',
  );
  const { id, error } = await call('remove_component', { targets, component });
  expect([error, (await ok('find_objects', { component })).total]).toEqual([undefined, 0]);
  expect(await read('Assets/Old/Broken.prefab')).not.toContain('MonoBehaviour');
  await ok('revert', { id });
  expect(await read('Assets/Old/Broken.prefab')).toBe(brokenPrefab);
});

test('1,000 targets get small answers, and inspect_object pages through them', async () => {
  await run('for (var i = 0; i < 1000; i++) new GameObject("Ant " + i, typeof(Enemy));');
  const params = { targets: { name: 'Ant ' }, property: 'health', value: 3 };
  expect(JSON.stringify(await call('set_property', params, { dryRun: true })).length).toBeLessThan(2500);
  expect(JSON.stringify(await call('set_property', params)).length).toBeLessThan(1500);
  expect(await run('UnityEngine.Object.FindObjectsOfType<Enemy>().Count(one => one.health == 3)')).toBe(1000);
  const values = [];
  for (let page: any = {}; page; page = page.next && { cursor: page.next }) {
    page = await ok('inspect_object', { targets: params.targets, property: 'health', ...page });
    values.push(...page.objects.map(({ name, value }: any) => `${name}=${value}`));
  }
  expect(values).toEqual(Array.from({ length: 1000 }, (_, i) => `Ant ${i}=3`));
});
