import fc from 'fast-check';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { recall } from '../../src/history/recall.js';
import { findRecorded } from '../../src/queue/journal.js';
import { comparerOf } from '../../src/session/comparer.js';
import { ToolRunner } from '../../src/tools/runner.js';
import { unityTools } from '../../src/tools/unity-tools.js';
import { errorOf, resultOf } from '../support/fixtures.js';
import { idsOf, json, ownHistory, run } from './fixtures.js';
import { failed, idOf, linesOf, Recorded, task } from './records.js';

const tool = unityTools.find(({ name }) => name === 'unity_history');
const history = (projectPath, args = {}) => new ToolRunner({}, { origin: 'test' }).call(tool, { ...args, projectPath });

test('list filters by time, status, command, origin, text, and what was touched', async () => {
  const made = ownHistory();
  const changes = [{ kind: 'modified', path: 'Shelf/Crate', id: '-12' }];
  made.append(
    1,
    task(1, { command: 'set_property', answer: { changes } }),
    task(2, { origin: 'mcp', answer: failed('timeout') }),
    task(3, { answer: { logs: [{ type: 'log', message: 'Say "ÉTÉ"' }] } }),
    task(4, { files: [{ path: 'Assets/a.txt', before: null, after: made.attach('a') }] }),
    linesOf(5, { at: Date.now() })[0],
  );
  const cases: [object, number[]][] = [
    [{}, [5, 4, 3, 2, 1]],
    [{ since: '1h' }, [5]],
    [{ since: '2026-03-01T09:00:02Z', until: '2026-03-01T09:00:03Z' }, [3, 2]],
    [{ status: 'failed' }, [2]],
    [{ status: 'timeout' }, [2]],
    [{ status: 'unfinished' }, [5]],
    [{ command: 'set_property' }, [1]],
    [{ origin: 'mcp' }, [2]],
    [{ status: 'Failed', origin: 'MCP', command: 'Eval' }, [2]],
    [{ text: 'say "été' }, [3]],
    [{ touched: 'crate' }, [1]],
    [{ touched: '-12' }, [1]],
    [{ touched: 'Assets\\a.txt' }, [4]],
  ];
  for (const [filter, numbers] of cases)
    expect(idsOf(await history(made.project, filter)), JSON.stringify(filter)).toEqual(numbers.map(idOf));
  expect((await json(made, 'stats', '--until', '1h')).result).toMatchObject({
    tasks: 4,
    errors: { timeout: 1 },
    mostChanged: { 'Shelf/Crate': 1, 'Assets/a.txt': 1 },
    commands: [{ command: 'eval', tasks: 3, failed: 1, medianMs: 2 }, { command: 'set_property' }],
  });
});

test('however records fall into files, pages give each task once and in order, and show finds each', async () => {
  const step = fc.record({ isOffline: fc.boolean(), isSplit: fc.boolean(), retries: fc.nat(2) });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    const made = new Recorded();
    let file = 1;
    steps.forEach(({ isOffline, isSplit, retries }, index) => {
      const n = index * 10;
      if (isOffline) return made.append(`offline-${retries}.jsonl`, task(n));
      for (let retry = 0; retry <= retries; retry++) {
        const [started, finished] = linesOf(n + retry, { retryOf: retry > 0 ? idOf(n) : undefined });
        made.append(file, started);
        made.append(isSplit ? ++file : file, finished);
      }
    });
    const listed = [];
    for (let page: any = {}; page; page = page.next && page) {
      page = await resultOf(history(made.project, { limit: 3, cursor: page.next }));
      listed.push(...page.tasks.map(({ id, status }: any) => `${id} ${status}`));
    }
    expect(listed).toEqual(steps.map((_, index) => `${idOf(index * 10)} ok`).reverse());
    for (const [index, { isOffline, retries }] of steps.entries()) {
      const last = index * 10 + (isOffline ? 0 : retries);
      for (const n of [index * 10, last]) {
        const shown = await resultOf(history(made.project, { id: idOf(n) }));
        expect([shown.id, shown.result.value]).toEqual([idOf(index * 10), last + 1]);
        expect(shown.repairs?.length ?? 0).toBe(last % 10);
      }
    }
    made.remove();
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test('show gives file diffs, a move as a move, and says when its list of changes is short', async () => {
  const made = ownHistory();
  const [old, now, same] = [Buffer.from('\ufeffa\r\né\r\n', 'utf16le'), 'a\nb\n', 'same'].map((c) => made.attach(c));
  const files = [
    { path: 'Assets/a.txt', before: old, after: now },
    { path: 'Assets/Old/m.txt', before: same, after: null },
    { path: 'Assets/New/m.txt', before: null, after: same },
    { path: 'Assets/b.png', before: 'attachments/lost.png', after: null },
  ];
  const changes = [{ kind: 'moved', path: 'Assets/New', from: 'Assets/Old' }];
  made.append(1, task(1, { files, answer: { changes, changesOmitted: 5 } }));
  expect((await json(made, 'show', idOf(1))).result).toMatchObject({
    changes: [...changes, { kind: 'modified', path: 'Assets/a.txt' }, { kind: 'deleted', path: 'Assets/b.png' }],
    changesNote: '3 more changes not listed.',
    files: [
      { diff: '@@ -1,2 +1,2 @@\n a\n-é\n+b' },
      { note: 'Moved to Assets/New/m.txt.' },
      { note: 'Moved from Assets/Old/m.txt.' },
      { note: expect.stringContaining('missing') },
    ],
  });
  expect(idsOf(await json(made, 'list', '--touched', 'Old/m.txt'))).toEqual([idOf(1)]);
});

test('a reused name means its latest task, and an entry reaches an earlier one', async () => {
  const made = ownHistory();
  made.append(1, task(1, { id: 'Task_É "x"' }));
  made.append(2, task(2, { id: 'Task_É "x"' }), task(3, { params: { code: 'Task_É "x"' } }));
  const { tasks } = await resultOf(history(made.project));
  expect((await json(made, 'show', 'Task_É "x".cs')).result.result).toEqual({ value: 3 });
  expect((await json(made, 'show', tasks[2].entry)).result.result).toEqual({ value: 2 });
});

test('an index that the first release left changes no answer, and prune removes it', async () => {
  const made = ownHistory();
  for (const n of [1, 2, 3]) made.append(n, task(n));
  made.append('index-1.cache', 'stale');
  expect(findRecorded(made.layout, idOf(1))?.envelope).toMatchObject({ ok: true });
  expect((await json(made, 'list')).result).toEqual({ tasks: [3, 2, 1].map(() => expect.anything()) });
  await json(made, 'prune', '--max-size', '1GB', '--dry-run');
  expect(fs.readdirSync(made.layout.history)).toContain('index-1.cache');
  await json(made, 'prune', '--max-size', '1GB');
  expect(fs.readdirSync(made.layout.history)).toEqual([1, 2, 3].map((n) => `editor-00000${n}.jsonl`));
});

test("--since and prune go by a file's latest record, whatever the clock did and a request holds", async () => {
  const made = ownHistory();
  made.append(1, task(1, { params: { at: '2999-01-01T00:00:00Z' } }));
  made.append(2, task(2, { at: Date.now() }), task(3));
  made.append(3, task(4));
  expect(idsOf(await json(made, 'list', '--since', '1h'))).toEqual([idOf(2)]);
  await json(made, 'prune', '--older-than', '1d');
  expect(idsOf(await json(made, 'list'))).toEqual([4, 3, 2].map(idOf));
});

test('every task is found while the Editor goes on writing, and after its files are replaced', async () => {
  const made = ownHistory().fill(4000);
  const shown = async (id: string) => ((await recall(made.project, { id }, comparerOf)) as any).result;
  for (let n = 1; n < 4000; n += 37) expect(await shown(idOf(n))).toMatchObject({ id: idOf(n), origin: 'cli', ms: 2 });

  const live = fs.readdirSync(made.layout.history).filter((name) => name.endsWith('.jsonl')).length;
  for (let n = 4000; n < 4010; n++) {
    made.append(live, task(n, { id: 'Task_Oldest' }));
    expect((await shown('Task_Oldest')).result.value).toBe(n + 1);
    expect((await shown(`6a604117caa9-${n - 50}`)).endedAt).toBeDefined();
  }

  fs.removeSync(made.layout.history);
  for (let file = 1; file <= live; file++)
    made.append(file, ...Array.from({ length: 2000 }, (_, n) => task(file * 10_000 + n)));
  for (const n of [10_500, live * 10_000 + 5]) expect((await shown(idOf(n))).result.value).toBe(n + 1);
  expect(await shown('Task_Oldest')).toBeUndefined();
});

test('a torn or damaged line costs only itself, and is reported', async () => {
  const made = ownHistory();
  const leadsOut = task(4, { files: [{ path: 'a', before: null, after: 'attachments/../../../secret' }] });
  const windows = `\ufeff${task(1).replaceAll('\n', '\r\n')}`;
  made.append(1, windows, '\0\0{"v":1\n', task(2), '\n', task(3).slice(0, -30));
  made.append(2, leadsOut, task(5));
  const { result } = await json(made, 'list');
  expect(result.tasks.map(({ status }: any) => status)).toEqual(['ok', 'unfinished', 'unfinished', 'ok', 'ok']);
  expect(result.problems).toEqual([
    'Line 2 of editor-000002.jsonl is damaged, and was skipped.',
    'Line 8 of editor-000001.jsonl is cut short, and was skipped.',
    'Line 3 of editor-000001.jsonl is damaged, and was skipped.',
  ]);
  expect(await run(made, 'show', idOf(3))).toMatchObject({ code: 0, stderr: expect.stringContaining('cut short') });
});

test('old and new values and a rollback are shown, and --touched says where an old record may hide a match', async () => {
  const made = ownHistory();
  const changes = [{ kind: 'modified', path: '/Crate', id: '7', properties: [{ name: 'mass', before: 1, after: 12 }] }];
  const error = { code: 'runtime_error', message: 'No.', rolledBack: 'partial' };
  made.append(1, task(1, { answer: { ok: false, error, changes, changesOmitted: 3 } }));
  const { stdout } = await run(made, 'show', idOf(1));
  for (const part of ['runtime_error, partly rolled back', 'Changes\n  /Crate / mass: 1 → 12'])
    expect(stdout).toContain(part);
  expect((await run(made, 'list', '--touched', 'Barrel')).stderr).toContain('a match may be missing');
});

test('a newer format gets a clear message from list, show, prune and wait', async () => {
  const made = ownHistory();
  made.append(1, task(1));
  made.append(2, task(2).replaceAll('"v":1', '"v":3'));
  const message = expect.stringMatching(/format version 3.*Update dsh-unity-bridge/);
  expect((await json(made, 'list')).result).toMatchObject({ tasks: [{ id: idOf(1) }], problems: [message] });
  expect((await json(made, 'show', idOf(2))).error).toEqual({ code: 'unsupported', message });
  expect((await json(made, 'prune', '--max-size', '0B')).error).toEqual({ code: 'unsupported', message });
  expect(fs.existsSync(made.pathOf(1))).toBe(true);
  expect(findRecorded(made.layout, idOf(2))?.envelope).toMatchObject({ error: { message, ran: 'maybe' } });
});

test('what a task contained cannot drive the terminal', async () => {
  const made = ownHistory();
  const text = 'a\x1b[2J\x9b0m\rb\x07';
  const answer = { ...failed(text, text), logs: [{ type: 'log', message: text }] };
  const files = [{ path: text, before: null, after: made.attach(text) }];
  made.append(1, task(1, { id: text, command: text, origin: text, params: { text }, answer, files }));
  for (const args of [['list'], ['show', text], ['stats'], ['export', text]]) {
    const { stdout } = await run(made, ...args);
    expect(stdout).toContain('a\\u001b[2J');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test("the agent's replies are bounded, and say how to get the rest", async () => {
  const made = ownHistory().fill(300);
  const code = 'var line = "é";\n'.repeat(3000);
  made.append(9, task(900, { params: { code } }));
  const page = await resultOf(history(made.project, { limit: 100 }));
  expect(JSON.stringify(page).length).toBeLessThan(13_000);
  expect(page.next).toBeDefined();

  const shown = await resultOf(history(made.project, { id: idOf(900) }));
  expect(JSON.stringify(shown).length).toBeLessThan(2000);
  expect(shown).toMatchObject({ result: { value: 901 }, cut: { source: { chars: code.length } } });
  let whole = '';
  for (let offset = 0; offset !== undefined;) {
    const { text, nextOffset } = await resultOf(history(made.project, { id: idOf(900), part: 'source', offset }));
    [whole, offset] = [whole + text, nextOffset];
  }
  expect(whole).toBe(code);
});

test('mistakes name their cause, and an empty history is none', async () => {
  const made = ownHistory();
  expect(await run(made)).toMatchObject({ code: 0, stdout: 'No task was found.\n' });
  expect(await errorOf(history(made.project, { id: 'nope' }))).toMatchObject({ code: 'not_found' });
  expect((await errorOf(history(made.project, { limit: 0 }))).message).toContain("'limit' must be");
  expect((await errorOf(history(`${made.project}-typo`))).message).toContain('is in no Unity project');
  const misuses = ['lst', 'show', 'list --since monday', 'list --cursor x', 'prune', 'prune --max-size 5', 'report'];
  for (const line of [
    ...misuses,
    'prune --older-than 1d --status ok',
    'list --status fialed',
    'list --since 2027-02-31',
    'report --out r.md',
  ])
    expect((await run(made, ...line.split(' '))).code, line).toBe(2);
  expect(fs.existsSync(made.layout.history)).toBe(false);
});
