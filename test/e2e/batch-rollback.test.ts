import { expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { step, worldOf } from '../support/world.js';

const editor = sharedEditor({
  files: { 'Assets/A/One.txt': '1', 'Assets/A/Inner/Two.txt': '2', 'Assets/B/Three.txt': '3' },
});
const { ok } = callsTo(editor);
const seeds = Number(process.env.ROLLBACK_SEEDS ?? 25);

function randomSteps(seed: number) {
  let state = seed * 7919 + 1;
  const below = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
  const pick = <T>(...choices: T[]) => choices[below(choices.length)];
  const object = () => pick('Crate', 'Lid', 'Barrel', 'Placed', 'Main Camera');
  const folder = () => pick('Assets/A', 'Assets/a', 'Assets/B', 'Assets/A/Inner', 'Assets/New', 'Assets/New/Deep');
  const text = () => `${folder()}/${pick('One.txt', 'Two.txt', 'Three.txt', 'ONE.txt', '.hidden', 'é.txt')}`;
  const material = () => `${pick('Assets/A', 'Assets/B')}/Red.mat`;
  const prefab = () => `${pick('Assets/B', 'Assets/New')}/Barrel.prefab`;
  const asset = () => pick(folder, text, material, prefab)();
  const makers = [
    () => step('create_object', { name: `New ${below(1000)}`, primitive: pick('Cube', undefined), parent: object() }),
    () => step('delete_object', { target: object() }),
    () => step('set_transform', { target: object(), position: [below(9), 1, 2], parent: pick(object(), '') }),
    () => step('add_component', { target: object(), type: pick('Rigidbody', 'Light', 'SphereCollider') }),
    () => step('remove_component', { target: object(), component: 'BoxCollider' }),
    () => step('set_property', { target: object(), property: 'm_IsActive', value: pick(true, false) }),
    () => step('set_property', { target: 'Crate', property: 'm_Materials[0]', value: material() }),
    () => step('set_property', { target: material(), property: 'color', value: [below(2), 0.5, 0, 1] }),
    () => step('selection', { target: object() }),
    () => step('write_file', { path: text(), content: `${below(3)}`, refresh: pick(true, true, false) }),
    () => step('create_asset', pick<object>({ path: material() }, { path: folder(), type: 'Folder' })),
    () => step('delete_asset', { path: asset() }),
    () => step('move_asset', { path: asset(), to: `${folder()}/` }),
    () => step('move_asset', pick({ path: text(), to: text() }, { path: folder(), to: folder() })),
    () => step('create_prefab', { target: object(), path: prefab(), overwrite: true }),
    () => step('instantiate_prefab', { path: prefab(), name: 'Placed' }),
    () => step('apply_prefab', { target: 'Barrel', revert: pick(true, false) }),
  ];
  return Array.from({ length: 14 }, () => pick(...makers)());
}

test('a failed random batch leaves scene, selection, Undo and disk as they were', async () => {
  await ok('batch', {
    steps: [
      step('create_asset', { path: 'Assets/A/Red.mat' }),
      step('create_object', { name: 'Crate', primitive: 'Cube' }),
      step('set_property', { target: 'Crate', property: 'm_Materials[0]', value: 'Assets/A/Red.mat' }),
      step('create_object', { name: 'Lid', parent: 'Crate' }),
      step('create_object', { name: 'Barrel', primitive: 'Cube' }),
      step('create_prefab', { target: 'Barrel', path: 'Assets/B/Barrel.prefab' }),
      step('selection', { target: 'Lid' }),
      step('save_scene', { path: 'Assets/Main.unity' }),
    ],
  });
  const before = await worldOf(editor);
  let rolledBack = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    // Each round drops the step that failed, so the batch gets further each time.
    for (let steps = [...randomSteps(seed), step('delete_object', { target: 'Nowhere' })]; ;) {
      const { error }: any = await editor.bridge.call('batch', { steps });
      const story = `seed ${seed}: ${JSON.stringify(steps.slice(0, error.step + 1))}`;
      expect(error.status, story).toBe('rolled_back');
      rolledBack += error.step;
      if (error.step === steps.length - 1) {
        expect(await worldOf(editor), story).toEqual(before);
        break;
      }
      steps = steps.toSpliced(error.step, 1);
    }
  }
  expect(rolledBack).toBeGreaterThan(seeds * 10);
});
