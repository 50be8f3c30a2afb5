import { changesAsText } from '../../changes/formats.js';
import type { Version } from '../../changes/versions.js';
import { compareVersions } from '../diff/project.js';
import { pageOf } from '../../queue/page.js';
import type { Project } from '../project/project.js';
import { readBytes } from '../project/text.js';
import type { Plan } from './plan.js';

/** What a plan would do, in the words of a diff, and in about `room` bytes. */
export function previewOf(project: Project, { files, moves = [] }: Plan, room: number): string[] {
  const planned: Version = new Map();
  for (const { from, to } of moves)
    planned.set(from, null).set(to, { id: from, read: () => readBytes(project.fileOf(from)) });
  for (const { path, after } of files) planned.set(path, after && { id: after.sha256, read: () => after.toBuffer() });
  const lines = changesAsText(compareVersions(project, [new Map(), planned]).changes);
  const { items } = pageOf(lines, String, { maxBytes: room + 1000 });
  return items.length < lines.length
    ? [...items, `and ${lines.length - items.length} more. Raise maxBytes to see them.`]
    : items;
}
