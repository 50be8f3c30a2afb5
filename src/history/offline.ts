import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import type { Envelope, TaskRequest } from '../queue/envelope.js';
import { attempt } from '../queue/files.js';
import { newTaskId } from '../queue/ids.js';
import { formatVersion, listSegments, Problems } from '../queue/journal-records.js';
import { layoutOf } from '../queue/layout.js';

const mostInlineChars = 32 * 1024;
const attachment = z.nullable(z.string().check(z.regex(/^attachments\/[\w.]+$/)));
const effectsSchema = z.object({
  files: z.array(z.object({ path: z.string(), before: attachment, after: attachment })),
  folders: z.optional(z.object({ made: z.array(z.string()), removed: z.array(z.string()) })),
});
const recordSchema = z.extend(z.partial(effectsSchema), {
  planned: z.optional(effectsSchema),
});

/** What a task did to the project's files. */
export type Effects = z.infer<typeof effectsSchema>;

const writer = newTaskId().replace('-', '');
let entries = 0;

/** The history of edits that are made without the Editor (docs/history.md). */
export class OfflineHistory {
  private readonly folder: string;

  constructor(project: string) {
    this.folder = layoutOf(project).history;
  }

  /** Throws unless the record is on disk. The function that it returns records the end. */
  start(id: string, request: TaskRequest, planned: Effects): (envelope: Envelope, isApplied: boolean) => void {
    const entry = `${writer}-${++entries}`;
    const append = (type: string, rest: object): void => {
      const task = { command: request.command, taskSha256: hash('sha256', JSON.stringify(request)) };
      const line = JSON.stringify({
        v: formatVersion,
        type,
        id,
        entry,
        at: new Date().toISOString(),
        ...task,
        ...rest,
      });
      fs.outputFileSync(path.join(this.folder, `offline-${writer}.jsonl`), `${line}\n`, { flag: 'a', flush: true });
    };
    append('started', { ...this.inlineOrAttached('request', request), planned });
    return (envelope, isApplied) =>
      append('finished', { ...this.inlineOrAttached('envelope', envelope), ...(isApplied && planned) });
  }

  store(content: Buffer, extension = '.bin'): string {
    const name = `attachments/${hash('sha256', content).slice(0, 32)}${extension}`;
    const file = path.join(this.folder, name);
    // "history prune" spares recent attachments, since the record that names one is written later.
    attempt(() => fs.utimesSync(file, new Date(), new Date()));
    if (!this.load(name)) fs.outputFileSync(file, content, { flush: true });
    return name;
  }

  /** Undefined when the attachment is gone, or is not what its name says. */
  load(name: string): Buffer | undefined {
    const content = attempt(() => fs.readFileSync(path.join(this.folder, name)));
    return content && path.basename(name).startsWith(hash('sha256', content).slice(0, 32)) ? content : undefined;
  }

  /** The latest task with this id, of any writer. One that was cut short, or failed, has only its plan. */
  effectsOf(id: string): (Effects & { isWhole: boolean }) | undefined {
    const search = { needle: `"id":${JSON.stringify(id)}` };
    const newestFirst = listSegments(this.folder).flatMap((segment) => {
      const lines = [...segment.lines(new Problems(), search)];
      segment.release();
      return lines.map(({ record }) => record).filter((record) => record.id === id);
    });
    const records = newestFirst
      .reverse()
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
      .flatMap((record) => recordSchema.safeParse(record).data ?? []);
    const { files, folders } = records.at(-1) ?? {};
    if (files) return { files, folders, isWhole: true };
    const planned = records.findLast((record) => record.planned)?.planned;
    return planned && { ...planned, isWhole: false };
  }

  private inlineOrAttached(name: string, value: object): object {
    const json = JSON.stringify(value);
    return json.length <= mostInlineChars
      ? { [name]: value }
      : { [`${name}File`]: this.store(Buffer.from(json), '.json') };
  }
}
