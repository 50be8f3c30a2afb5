import { expect, test } from 'vitest';
import { findRecorded } from '../../src/queue/journal.js';
import { json, sampleHistory } from './fixtures.js';

test('a history of format version 1 opens whole', async () => {
  const sample = sampleHistory();
  const { tasks, problems } = (await json(sample, 'list', '--limit', '100')).result;
  expect(problems).toBeUndefined();
  expect((await json(sample, 'stats')).result).toMatchObject({ repaired: 1, errors: { runtime_error: 1 } });
  expect(tasks).toHaveLength(18);

  const repaired = tasks.find((task: any) => task.repaired);
  expect((await json(sample, 'show', repaired.id)).result).toMatchObject({
    repairs: [{ diff: expect.stringContaining('+using System.Linq;') }],
    result: { value: ['Goblin: 1 kg', 'Troll: 120 kg'] },
  });
  expect((await json(sample, 'show', tasks[0].id)).result).toMatchObject({
    changes: [{ kind: 'modified', path: 'Assets/Scenes/Arena.unity' }],
    files: [{ changes: [{ path: 'Troll', type: 'Rigidbody', properties: [{ before: 120, after: 90 }] }] }],
  });
  expect((await json(sample, 'list', '--touched', 'Boulder')).result.tasks).toHaveLength(2);
  expect(findRecorded(sample.layout, 'Task_AddRigidbodies')?.envelope).toMatchObject({
    result: { value: 'Gave 2 enemies a Rigidbody.' },
  });
});
