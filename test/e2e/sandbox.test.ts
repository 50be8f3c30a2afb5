import path from 'node:path';
import fs from 'fs-extra';
import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '../../src/client/index.js';
import type { Editor } from '../support/editor.js';
import { errorOf, hold, ownEditor, valueOf } from '../support/fixtures.js';

// A mount that sends no file events.
vi.mock('chokidar', () => ({ watch: () => ({ on: () => {}, close: async () => {} }) }));
afterEach(() => void vi.restoreAllMocks());

/** A client that reads editor.json as it first was, with another machine's path and pid, or clipped. */
async function sandboxed(editor: Editor, view: 'stale' | 'clipped') {
  const stale = { ...(await editor.record()), projectPath: 'D:\\Game', pid: 2 ** 22 };
  const { readFileSync } = fs;
  vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) => {
    if (file !== editor.layout.editorRecord) return readFileSync(file, options);
    return Buffer.from(view === 'stale' ? JSON.stringify(stale) : '{"protocol":');
  });
  return connect({ projectPath: editor.project });
}

test.each(['stale', 'clipped'] as const)('a client that reads editor.json %s tells busy from dead', async (view) => {
  const editor = await ownEditor();
  const holder = await hold(editor, 'blocking');
  const client = await sandboxed(editor, view);
  const { id, error } = (await client.eval('new StringBuilder("repaired").ToString()', { waitMs: 4000 })) as any;
  expect(error.code).toBe('pending');
  await holder.release();
  expect(await valueOf(client.wait(id))).toBe('repaired');

  await editor.kill();
  expect(await errorOf(client.call('status'))).toMatchObject({ code: 'no_editor', ran: 'no' });
});

test('a result that reads clipped is not taken until it is whole', async () => {
  const { bridge } = await ownEditor();
  const { readFileSync } = fs;
  let reads = 0;
  vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) => {
    // The history reads empty, or the answer might come from there first.
    if (String(file).endsWith('.jsonl')) return Buffer.alloc(0);
    const bytes = readFileSync(file, options) as Buffer;
    const isResult = /^result_.*json$/.test(path.basename(String(file)));
    return isResult && ++reads <= 3 ? Buffer.from(bytes.toString().replace('whole', '     ')) : bytes;
  });
  expect(await valueOf(bridge.eval('"whole"'))).toBe('whole');
  expect(reads).toBe(4);
});

test('a client that cannot rename still submits and cancels', async () => {
  const editor = await ownEditor();
  vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw Object.assign(new Error('EPERM: operation not permitted'), { code: 'EPERM', syscall: 'rename' });
  });
  const holder = await hold(editor, 'spanning');
  expect(await errorOf(editor.bridge.cancel(holder.id))).toMatchObject({ code: 'cancelled' });
  expect(await valueOf(editor.bridge.eval('"next"'))).toBe('next');
});
