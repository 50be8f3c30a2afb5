import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fs from 'fs-extra';
import { expect } from 'vitest';
import { ignoreFault } from '../../src/common/files.js';
import { readAttachment } from '../../src/queue/attachments.js';
import type { Editor } from './editor.js';
import { errorOf, historyOf, resultOf, valueOf } from './fixtures.js';

/** Short ways to call an Editor, which may not have started yet, and to look at its files. */
export function callsTo(editor: Editor) {
  const file = (name: string) => path.join(editor.project, name);
  const ok = (command: string, params = {}, options = {}) => resultOf(editor.bridge.call(command, params, options));
  const read = (name: string) => fs.readFile(file(name), 'utf8');

  /** Everything under Assets, with its content. */
  async function snapshot() {
    const names = (await fs.readdir(file('Assets'), { recursive: true, encoding: 'utf8' })).sort();
    return Promise.all(names.map(async (name) => [name, (await read(`Assets/${name}`).catch(ignoreFault)) ?? null]));
  }

  /** The error of a call that must fail and change no file. */
  async function refused(command: string, params = {}) {
    const before = await snapshot();
    const error = await errorOf(editor.bridge.call(command, params));
    expect(await snapshot()).toEqual(before);
    return error;
  }

  /** The text that a file had before the last task that changed it. The reply shows that the task has ended. */
  async function kept(_reply: object, name: string) {
    const files = (await historyOf(editor)).flatMap((record) => record.files ?? []);
    return readAttachment(editor.layout.history, files.findLast((one) => one.path === name).before).toString();
  }

  const names = async () => (await ok('hierarchy')).objects.map((object: any) => object.path);
  const run = (code: string) => valueOf(editor.bridge.eval(code));
  return { ok, refused, run, file, read, snapshot, kept, names };
}

export interface PackageEntry {
  guid: string;
  pathname: string;
  content?: string;
}

export function tarEntry(name: string, text: string, kind = '0') {
  const [header, content] = [Buffer.alloc(512), Buffer.from(text)];
  header.write(name);
  header.write(content.length.toString(8).padStart(11, '0'), 124);
  header.write(kind, 156);
  return Buffer.concat([header, content, Buffer.alloc(-content.length & 511)]);
}

export function unityPackage(entries: PackageEntry[], ...more: Buffer[]) {
  const blocks = entries.flatMap(({ guid, pathname, content }) => [
    tarEntry(`./${guid}/`, '', '5'),
    ...(content === undefined ? [] : [tarEntry(`./${guid}/asset`, content)]),
    tarEntry(`./${guid}/asset.meta`, `fileFormatVersion: 2\nguid: ${guid}\n`),
    tarEntry(`./${guid}/pathname`, `${pathname}\n00`),
  ]);
  return gzipSync(Buffer.concat([...blocks, ...more, Buffer.alloc(1024)]));
}
