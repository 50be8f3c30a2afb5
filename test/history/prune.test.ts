import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { idsOf, json, ownHistory } from './fixtures.js';
import { idOf, linesOf, task } from './records.js';

const minutesAgo = (minutes: number) => Date.now() - minutes * 60_000;
const created = (after: string) => ({ files: [{ path: 'Assets/a.txt', before: null, after }] });

test('prune by age keeps every attachment that a remaining record names, however indirectly', async () => {
  const made = ownHistory();
  const [old, shared, copy, damaged] = ['old', 'shared', 'copy', 'damaged'].map((text) => made.attach(text));
  const backup = made.attach(JSON.stringify({ files: [{ copy }] }), '.json');
  const picture = made.attach('picture', '.png');
  const justStored = made.attach('no record names it yet', '.txt', Date.now());
  const result = { backup: `Logs/DSHUnityBridge/${backup}`, path: `C:\\Game\\${picture.replace('/', '\\')}` };
  made.append(1, task(1, created(old)), task(2, created(shared)));
  made.append('offline-a.jsonl', task(3));
  made.append(2, task(4, { at: minutesAgo(60), ...created(shared), answer: { result } }), `{"after":"${damaged}`);
  made.append(3, task(5));

  const planned = await json(made, 'prune', '--older-than', '7d', '--dry-run');
  expect(planned.result).toMatchObject({ files: 2, attachments: 1, dryRun: true });
  expect(idsOf(await json(made, 'list'))).toHaveLength(5);
  expect((await json(made, 'prune', '--older-than', '7d')).result).toEqual({ ...planned.result, dryRun: undefined });
  expect(idsOf(await json(made, 'list'))).toEqual([idOf(5), idOf(4)]);
  expect(fs.readdirSync(made.pathOf('attachments')).map((name) => `attachments/${name}`)).toEqual(
    [shared, copy, damaged, backup, picture, justStored].sort(),
  );
});

test('prune by size counts attachments, removes the oldest first, and spares what writers may be using', async () => {
  const made = ownHistory();
  for (const n of [1, 2, 3]) made.append(n, task(n, created(made.attach(String(n).repeat(100_000)))));
  made.append('offline-a.jsonl', task(4, { at: minutesAgo(1) }));
  made.append(4, linesOf(5, { at: minutesAgo(120) })[0]);
  const ofRunningTask = made.attach('kept before a long build', '.txt', minutesAgo(119));

  expect((await json(made, 'prune', '--max-size', '250kB')).result).toMatchObject({ files: 1, attachments: 1 });
  expect(idsOf(await json(made, 'list'))).toEqual([4, 5, 3, 2].map(idOf));
  await json(made, 'prune', '--max-size', '0B');
  expect(idsOf(await json(made, 'list'))).toEqual([4, 5].map(idOf));
  expect(fs.existsSync(made.pathOf(ofRunningTask))).toBe(true);
});
