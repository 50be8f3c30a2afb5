import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { Content } from '../common/content.js';
import { readAttachment } from '../queue/attachments.js';
import type { Envelope, TaskRequest } from '../queue/envelope.js';
import { attempt } from '../common/files.js';
import { newTaskId } from '../queue/ids.js';
import { filesSchema, formatVersion } from '../queue/journal-records.js';
import { Journal } from '../queue/journal.js';
import { layoutOf } from '../queue/layout.js';
import { Refusal } from '../queue/refusal.js';
import { leastCompressedBytes, storeCopy } from './copies.js';
import { isMark, movesIn, type Move } from './marks.js';
import { findTask } from './task.js';

const mostInlineRequestChars = 32 * 1024;
const effectsSchema = z.object({
  files: filesSchema,
  folders: z.optional(z.object({ made: z.array(z.string()), removed: z.array(z.string()) })),
});
const recordSchema = z.extend(z.partial(effectsSchema), {
  undo: z.optional(z.object({ assetsOnly: z.optional(z.boolean()) })),
  irreversible: z.optional(z.string()),
});

/** What a task did to the project's files. */
export type Effects = z.infer<typeof effectsSchema>;

/** The same, with the files that have copies apart from those that were only moved. */
export interface Revertible {
  files: { path: string; before: string | null; after: string | null }[];
  moves: Move[];
  folders?: Effects['folders'];
  didMore?: boolean;
}

type Finish = (envelope: Envelope, isApplied: boolean) => Promise<void>;

const writer = newTaskId().replace('-', '');
let entries = 0;

/** The history of edits that are made without the Editor (docs/reference/stored-formats.md). */
export class OfflineHistory {
  private readonly folder: string;

  constructor(project: string) {
    this.folder = layoutOf(project).history;
  }

  /** Throws unless the record is on disk. The function that it returns records the end. */
  async start(id: string, request: TaskRequest, planned: Effects): Promise<Finish> {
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
    const written = await this.part('request', request, mostInlineRequestChars);
    append('started', { ...written, ...(await this.part('planned', planned)) });
    return async (envelope, isApplied) => {
      const done = isApplied && { ...(await this.part('files', planned.files)), folders: planned.folders };
      append('finished', { ...(await this.part('envelope', envelope)), ...done });
    };
  }

  store(content: Content): Promise<string> {
    return storeCopy(this.folder, content);
  }

  /** Undefined when the attachment is gone, or is not what its name says. */
  load(name: string): Content | undefined {
    const content = attempt(() => new Content(readAttachment(this.folder, name)));
    return content && this.holds(name, content) ? content : undefined;
  }

  holds(name: string, content: Content): boolean {
    return path.basename(name).startsWith(content.sha256.slice(0, 32));
  }

  /** Of a task of any writer. One that was cut short, or failed, has only its plan. */
  effectsOf(name: string): Revertible | undefined {
    const { journal, last } = findTask(new Journal(this.folder), name);
    const { finished, isOffline } = last;
    if (!isOffline && !finished)
      throw new Refusal('invalid_state', `'${name}' has not ended. After a crash, open the project in Unity first.`);
    const { folders, undo, irreversible } = recordSchema.safeParse(finished).data ?? {};
    const files = journal.filesOf(last);
    const effects = files ? { files, folders } : effectsSchema.safeParse(journal.plannedOf(last)).data;
    if (!effects && !finished?.filesFile) return undefined;
    const moves = effects && movesIn(effects.files);
    if (!moves)
      throw new Refusal('not_revertible', `The history's list of the files of '${name}' is lost or not whole.`);
    const copied = effects.files
      .filter(({ before, after }) => !isMark(before) && !isMark(after))
      .map(({ path, before = null, after = null }) => ({ path, before, after }));
    const didMore = Boolean(irreversible ?? (undo && !undo.assetsOnly));
    return { files: copied, moves, folders: effects.folders, didMore };
  }

  private async part(name: string, value: object, mostInlineChars = leastCompressedBytes): Promise<object> {
    const json = JSON.stringify(value);
    return json.length <= mostInlineChars
      ? { [name]: value }
      : { [`${name}File`]: await storeCopy(this.folder, new Content([json]), '.json') };
  }
}
