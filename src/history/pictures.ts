import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';
import { isObject } from '../queue/params.js';
import { attachmentIn, stepsOf, type Step } from './steps.js';
import type { Task } from './task.js';

const mostBytes = 15 * 1024 * 1024;
const signatures = { png: '\x89PNG\r\n\x1a\n', gif: 'GIF89a' };

/** A picture of a task: its place among the report's, or why it is not there. */
export interface Shown {
  label: string;
  index?: number;
  note?: string;
}

/** The pictures of a report, each once. */
export class Pictures {
  /** As data URLs. */
  readonly all: string[] = [];
  private readonly indexes = new Map<string, number>();
  private room = mostBytes;

  constructor(private readonly project: string) {}

  of(task: Task): Shown[] {
    return stepsOf(task.envelope).flatMap((step) =>
      namedBy(step).map(([label, named]) => ({
        label: step.index === undefined ? label : `${label} of step ${step.index}`,
        ...this.find(named, task),
      })),
    );
  }

  private find(named: string, { journal, last }: Task): Omit<Shown, 'label'> {
    const attachment = attachmentIn(named);
    const file = attachment ? path.join(journal.folder, attachment) : path.resolve(this.project, named);
    const stat = attempt(() => fs.statSync(file));
    if (!stat?.isFile()) return { note: 'The picture is not there.' };
    if (!attachment && stat.mtimeMs > Date.parse(last.finished?.at ?? '') + 1)
      return { note: 'The picture has been overwritten since.' };
    if (!this.indexes.has(file)) {
      if (stat.size > this.room) return { note: 'The report has no room for this picture.' };
      const bytes = attempt(() => fs.readFileSync(file));
      const [format] =
        Object.entries(signatures).find(([, start]) => bytes?.toString('latin1', 0, start.length) === start) ?? [];
      if (!format) return { note: 'The picture is damaged.' };
      this.room -= stat.size;
      this.indexes.set(file, this.all.push(`data:image/${format};base64,${bytes?.toString('base64')}`) - 1);
    }
    return { index: this.indexes.get(file) };
  }
}

function namedBy({ command, result = {} }: Step): [label: string, file: string][] {
  const { copy, path, sheet, film } = result;
  const files =
    command === 'screenshot'
      ? { Screenshot: copy ?? path }
      : command === 'playtest'
        ? { Screenshots: isObject(sheet) && sheet.path, Animation: attachmentIn(film)?.replace(/\..*/, '.gif') }
        : {};
  return Object.entries(files).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}
