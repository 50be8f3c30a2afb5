import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { answerTo, errorOf, hold, ownEditor } from '../support/fixtures.js';

const limit = 20_000;

test('past the limit of the queue the latest tasks are refused, and the others keep their places', async () => {
  const editor = await ownEditor();
  await hold(editor, 'blocking');
  const idOf = (i) => `task${String(i).padStart(5, '0')}`;
  for (let i = 0; i < limit + 300; i++)
    fs.writeFileSync(path.join(editor.layout.queue, `${idOf(i)}.json`), '{"command":"hierarchy"}');

  for (const i of [limit, limit + 299])
    expect((await answerTo(editor, idOf(i))).error).toMatchObject({ code: 'queue_full', ran: 'no' });
  expect((await errorOf(editor.bridge.call('hierarchy'))).code).toBe('queue_full');
  expect(fs.readdirSync(editor.layout.queue).sort().at(-1)).toBe(`${idOf(limit - 1)}.json`);
  await expect.poll(editor.record).toMatchObject({ waiting: limit });

  expect((await errorOf(editor.bridge.cancel(idOf(7)))).code).toBe('cancelled');
  expect((await errorOf(editor.bridge.call('hierarchy', {}, { waitMs: 2000 }))).code).toBe('pending');
});
