import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import {
  answerTo,
  drop,
  errorOf,
  ownEditor,
  resultOf,
  sharedEditor,
  taskScript,
  valueOf,
} from '../support/fixtures.js';

const editor = sharedEditor({ culture: 'de-DE' });
const create = (params: any) => editor.bridge.call('create_object', params);

test('create_object makes what hierarchy shows, as one Undo step', async () => {
  const shelf = await resultOf(create({ name: 'Shelf', position: [1, 0, 0] }));
  const params = {
    name: 'Crate',
    primitive: 'cube',
    parent: shelf.id,
    position: [0, 0.5, 0],
    tag: 'Player',
    collider: false,
  };
  const crate = await resultOf(create(params));
  expect(await valueOf(editor.bridge.eval('GameObject.Find("Crate").transform.position'))).toEqual({
    x: 1,
    y: 0.5,
    z: 0,
  });
  const list = async () =>
    (await resultOf(editor.bridge.call('hierarchy', { root: 'Shelf', includeComponents: true }))).objects;
  expect(await list()).toMatchObject([
    { id: shelf.id, childCount: 1 },
    { id: crate.id, path: 'Shelf/Crate', tag: 'Player', components: ['Transform', 'MeshFilter', 'MeshRenderer'] },
  ]);
  await resultOf(editor.bridge.eval('Undo.PerformUndo()'));
  expect(await list()).toMatchObject([{ id: shelf.id }]);
});

test('a bad tag, layer or parent is named', async () => {
  for (const name of ['Twin', 'Twin']) await create({ name });
  expect((await errorOf(create({ tag: 'Enemy' }))).message).toContain('Untagged');
  expect((await errorOf(create({ layer: 'Sky' }))).message).toContain('Water');
  expect(await errorOf(create({ parent: 'Twn' }))).toMatchObject({
    code: 'not_found',
    message: expect.stringContaining("'Twin'"),
  });
  expect(await errorOf(create({ parent: 'Twin' }))).toMatchObject({ code: 'ambiguous_target', candidates: [{}, {}] });
});

test('hierarchy pages through a large scene in bounded replies', async () => {
  await resultOf(
    editor.bridge.eval(`var crowd = new GameObject("Crowd").transform;
    for (var i = 0; i < 1000; i++) new GameObject("N" + i).transform.SetParent(crowd);`),
  );
  const names = [];
  for (let page: any = {}, isFirst = true; isFirst || page.next; isFirst = false) {
    page = await resultOf(editor.bridge.call('hierarchy', { root: 'Crowd', cursor: page.next }));
    expect(JSON.stringify(page).length).toBeLessThan(16_000);
    names.push(...page.objects.map(({ name }) => name));
  }
  expect(names).toEqual(['Crowd', ...Array.from({ length: 1000 }, (_, i) => `N${i}`)]);
});

const slingshot = path.join(process.env.UNITY_CORPUS ?? '', 'slingshot');

test.runIf(process.env.UNITY_CORPUS)('a dropped script changes the tagged objects of a real scene', async () => {
  const real = await ownEditor({ copyOf: slingshot, scene: 'Assets/Scenes/game.unity' });
  const body = 'foreach (var pig in GameObject.FindGameObjectsWithTag("Pig")) pig.name = "Boar"; return "done";';
  await drop(real, 'Task_Pigs.cs', taskScript(body, 'Task_Pigs'));
  expect(await valueOf(answerTo(real, 'Task_Pigs'))).toBe('done');
  const { objects } = await resultOf(real.bridge.call('hierarchy', { includeComponents: true }));
  expect(objects).toHaveLength(53);
  expect(objects.filter(({ tag }) => tag === 'Pig').map(({ name }) => name)).toEqual(['Boar', 'Boar', 'Boar']);
  expect(await fs.readdir(real.layout.queue)).toEqual([]);
});

test.runIf(process.env.UNITY_CORPUS)('writing back all that a real scene shows changes nothing', async () => {
  const { bridge } = await ownEditor({ copyOf: slingshot, scene: 'Assets/Scenes/game.unity' });
  for (const { id } of (await resultOf(bridge.call('hierarchy'))).objects) {
    const inspect = () => resultOf(bridge.call('inspect_object', { target: id }));
    const before = await inspect();
    for (const { id: target, properties = {} } of before.components)
      if (Object.keys(properties).length > 0) await resultOf(bridge.call('set_property', { target, properties }));
    expect(await inspect()).toEqual(before);
  }
  expect((await resultOf(bridge.call('status'))).activeScene.isDirty).toBe(false);
});
