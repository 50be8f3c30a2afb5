import { hash } from 'node:crypto';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { layoutOf } from '../../src/queue/layout.js';

const start = Date.parse('2026-03-01T09:00:00Z');
const segmentBytes = 1024 * 1024;

export interface Made {
  id?: string;
  command?: string;
  params?: object;
  origin?: string;
  retryOf?: string;
  at?: number;
  /** Members of the envelope. */
  answer?: object;
  files?: object[];
}

export const idOf = (n: number) => `${n.toString(36).padStart(11, '0')}-abcdefgh`;

/** The two lines of the nth task, as the Editor writes them. Tasks are a second apart. */
export function linesOf(n: number, made: Made = {}) {
  const { id = idOf(n), command = 'eval', params = { code: `${n} + 1` }, origin = 'cli', retryOf, files } = made;
  const at = new Date(made.at ?? start + n * 1000).toISOString();
  const taskSha256 = hash('sha256', id);
  const line = (type: string, rest: object) =>
    `${JSON.stringify({ v: 1, type, id, entry: `6a604117caa9-${n}`, at, command, taskSha256, retryOf, ...rest })}\n`;
  const instance = { projectName: 'Arena', unityVersion: '2022.3.62f3', pid: 100 };
  const envelope = { id, ok: true, command, ms: 2, instance, result: { value: n + 1 }, logs: [], ...made.answer };
  return [line('started', { request: { command, params, origin, retryOf } }), line('finished', { envelope, files })];
}

export const task = (n: number, made?: Made) => linesOf(n, made).join('');
export const failed = (code: string, message = 'It failed.') => ({ ok: false, error: { code, message } });

/** A project that has only a history. */
export class Recorded {
  readonly project = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'history é ')));
  readonly layout = layoutOf(this.project);

  constructor() {
    for (const name of ['Assets', 'ProjectSettings']) fs.ensureDirSync(path.join(this.project, name));
  }

  /** A number names a file of the Editor's. */
  pathOf(file: string | number) {
    const name = typeof file === 'number' ? `editor-${String(file).padStart(6, '0')}.jsonl` : file;
    return path.join(this.layout.history, name);
  }

  append(file: string | number, ...lines: string[]) {
    fs.outputFileSync(this.pathOf(file), lines.join(''), { flag: 'a' });
  }

  attach(content: string | Buffer, extension = '.txt', time = start) {
    const name = `attachments/${hash('sha256', content).slice(0, 32)}${extension}`;
    fs.outputFileSync(this.pathOf(name), content);
    fs.utimesSync(this.pathOf(name), new Date(time), new Date(time));
    return name;
  }

  /** Mixed work in bursts. The oldest task is a dropped file, Task_Oldest. */
  fill(count: number) {
    let [text, number] = ['', 0];
    for (let n = 0; n < count; n++) {
      const at = start + n * 1000 + Math.floor(n / 40) * 3_600_000;
      text += task(n, { at, ...mixed(n), ...(n === 0 && { id: 'Task_Oldest' }) });
      if (text.length < segmentBytes && n < count - 1) continue;
      this.append(++number, text);
      text = '';
    }
    return this;
  }

  remove() {
    fs.removeSync(this.project);
  }
}

function mixed(n: number): Made {
  const name = `Crate ${n}`;
  if (n % 50 === 7) return { params: { code: `GameObject.Find("${name}").name` }, answer: failed('runtime_error') };
  if (n % 3 === 0) {
    const source = `using UnityEngine;\npublic static class Task_${n}\n{\n  public static object Run() => ${n};\n}\n`;
    return { command: 'run_script', params: { source }, answer: { logs: [{ type: 'log', message: `Ran ${n}` }] } };
  }
  const changes = [{ kind: 'created', path: name, id: String(-n), type: 'GameObject' }];
  return { command: 'create_object', params: { name }, answer: { result: { id: String(-n), name }, changes } };
}
