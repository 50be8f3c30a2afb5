import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { Content, sha256OfFile } from '../common/content.js';
import type { Envelope, TaskRequest } from '../queue/envelope.js';
import { attempt } from '../common/files.js';
import { newTaskId } from '../queue/ids.js';
import { formatVersion } from '../queue/journal-records.js';
import { Journal } from '../queue/journal.js';
import { layoutOf } from '../queue/layout.js';
import { Refusal } from '../queue/refusal.js';
import { findTask } from './task.js';

const mostInlineChars = 32 * 1024;
const attachment = z.nullable(z.string().check(z.regex(/^attachments\/[\w.]+$/)));
const effectsSchema = z.object({
  files: z.array(z.object({ path: z.string(), before: attachment, after: attachment })),
  folders: z.optional(z.object({ made: z.array(z.string()), removed: z.array(z.string()) })),
});
const recordSchema = z.extend(z.partial(effectsSchema), {
  undo: z.optional(z.object({ assetsOnly: z.optional(z.boolean()) })),
  irreversible: z.optional(z.string()),
});

/** What a task did to the project's files. */
export type Effects = z.infer<typeof effectsSchema>;

const writer = newTaskId().replace('-', '');
let entries = 0;

/** The history of edits that are made without the Editor (docs/reference/stored-formats.md). */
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

  store(content: Content, extension = '.bin'): string {
    const name = `attachments/${content.sha256.slice(0, 32)}${extension}`;
    const file = path.join(this.folder, name);
    // "history prune" spares recent attachments, since the record that names one is written later.
    attempt(() => fs.utimesSync(file, new Date(), new Date()));
    fs.ensureDirSync(path.dirname(file));
    if (sha256OfFile(file) !== content.sha256) content.writeTo(file);
    return name;
  }

  /** Undefined when the attachment is gone, or is not what its name says. */
  load(name: string): Content | undefined {
    const content = attempt(() => new Content(fs.readFileSync(path.join(this.folder, name))));
    return content && this.holds(name, content) ? content : undefined;
  }

  holds(name: string, content: Content): boolean {
    return path.basename(name).startsWith(content.sha256.slice(0, 32));
  }

  /** Of a task of any writer. One that was cut short, or failed, has only its plan. */
  effectsOf(name: string): (Effects & { didMore?: boolean }) | undefined {
    const { first, finished, isOffline } = findTask(new Journal(this.folder), name).last;
    const { files, folders, undo, irreversible } = recordSchema.safeParse(finished).data ?? {};
    if (files) return { files, folders, didMore: Boolean(irreversible ?? (undo && !undo.assetsOnly)) };
    if (isOffline || finished) return effectsSchema.safeParse(first.planned).data;
    throw new Refusal('invalid_state', `'${name}' has not ended. After a crash, open the project in Unity first.`);
  }

  private inlineOrAttached(name: string, value: object): object {
    const json = JSON.stringify(value);
    return json.length <= mostInlineChars
      ? { [name]: value }
      : { [`${name}File`]: this.store(new Content([json]), '.json') };
  }
}
