import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { isProcessAlive } from '../../src/queue/editor-record.js';
import { answerTo, drop, errorOf, sharedEditor, valueOf } from '../support/fixtures.js';

const editor = sharedEditor();

/** Each level multiplies the compiler's work by the overloads of Sum. */
const endless = (seed: number) =>
  [...'abcdefghij'].reduce((body, x) => `new[]{1}.Sum(${x} => ${x} + ${body})`, `${seed}`);
const exchange = () => path.join(editor.layout.root, 'compiler');

async function warmCompiler() {
  await valueOf(editor.bridge.eval(`"${performance.now()}"`));
  return (await fs.readJson(path.join(exchange(), 'process.json'))).pid;
}

test('a script that is withdrawn while it compiles is told why, and its compilation ends', async () => {
  const compiler = await warmCompiler();
  await drop(editor, 'slow.json', { command: 'eval', params: { code: endless(1) }, timeoutMs: 4000 });
  await expect.poll(() => fs.readdir(exchange())).toContainEqual(expect.stringMatching(/\.request$/));
  await drop(editor, 'behind.json', { command: 'hierarchy', timeoutMs: 200 });
  expect((await answerTo(editor, 'behind')).error.message).toContain('The script of slow');

  expect(await editor.bridge.call('status')).toMatchObject({ ok: true });
  expect(await fs.readdir(editor.layout.queue)).toContain('slow.json');

  const message = expect.stringMatching(/had been compiling.*lambdas/);
  expect((await answerTo(editor, 'slow')).error).toMatchObject({ code: 'timeout', ran: 'no', message });
  await expect.poll(() => isProcessAlive(compiler), { timeout: 5000 }).toBe(false);
  expect(await valueOf(editor.bridge.eval('1 + 2'))).toBe(3);
});

test('the compiler gives up on an endless script once, and the tasks behind it run', async () => {
  await warmCompiler();
  await drop(editor, 'endless.json', { command: 'eval', params: { code: endless(2) } });
  expect(await valueOf(editor.bridge.eval('2 + 3'))).toBe(5);
  const { error } = await answerTo(editor, 'endless');
  expect(error).toMatchObject({ code: 'too_large', message: expect.stringContaining('Compiling took over 10 s') });

  const compiler = await warmCompiler();
  expect(await errorOf(editor.bridge.eval(endless(2)))).toEqual(error);
  expect(await warmCompiler()).toBe(compiler);
}, 180_000);
