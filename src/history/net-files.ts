import * as z from 'zod/mini';
import type { Change } from '../changes/change.js';
import type { RecordedFile } from '../queue/journal-records.js';
import { movesAmong, type FileComparer } from './files.js';
import { isMark, keyOf } from './marks.js';
import type { NetChange } from './net-objects.js';
import type { Task } from './task.js';

const foldersSchema = z.object({ made: z.array(z.string()), removed: z.array(z.string()) });

interface Life {
  /** Its path before the first task. Undefined if a task created it. */
  origin?: string;
  path: string;
  exists: boolean;
  /** The first and the last copy of its content, if that was changed. */
  before?: string;
  after?: string;
  /** Its content changed, and no copy was kept. */
  hasUntold?: boolean;
  tasks: Task[];
}

/** Follows each file through its moves, and compares its first copy with its last. Oldest task first. */
export function netFileChanges(tasks: Task[], comparer: FileComparer): NetChange[] {
  const lives = new Lives();
  for (const task of tasks) lives.follow(task);
  return lives.all.flatMap((life) => changesOf(life, comparer).map((change) => ({ change, tasks: life.tasks })));
}

class Lives {
  readonly all: Life[] = [];
  private readonly byPath = new Map<string, Life>();

  follow(task: Task): void {
    const origins = movesAmong(task.files);
    const left = new Set(origins.values());
    for (const [to, from] of origins) this.move(from, to, task);
    for (const file of task.files) if (!origins.has(file.path) && !left.has(file.path)) this.write(file, task);
    for (const { kind, path, from } of withoutCopies(task)) {
      if (from !== undefined) this.move(from, path, task);
      else Object.assign(this.at(path, kind !== 'created', task), { exists: kind !== 'deleted', hasUntold: true });
    }
  }

  private move(from: string, to: string, task: Task): void {
    const life = this.at(from, true, task);
    this.byPath.delete(from);
    this.byPath.set(to, Object.assign(life, { path: to }));
  }

  private write({ path, before, after }: RecordedFile, task: Task): void {
    const life = this.at(path, !!before, task);
    life.exists = !!after;
    if (before && !isMark(before)) life.before ??= before;
    if (after && !isMark(after)) life.after = after;
  }

  private at(path: string, existed: boolean, task: Task): Life {
    const life = this.byPath.get(path) ?? { origin: existed ? path : undefined, path, exists: true, tasks: [] };
    if (life.tasks.length === 0) this.all.push(life);
    if (life.tasks.at(-1) !== task) life.tasks.push(task);
    this.byPath.set(path, life);
    return life;
  }
}

/** The files that a task only names, as a menu item does. Folders are not files. */
function withoutCopies({ changes, files, last }: Task): Change[] {
  const { made = [], removed = [] } = foldersSchema.safeParse(last.finished?.folders).data ?? {};
  const told = new Set([...made, ...removed, ...files.map(({ path }) => path.replace(/\.meta$/, ''))]);
  return changes.filter(({ id, path }) => id === undefined && !told.has(path));
}

function changesOf({ origin, path, exists, before, after, hasUntold }: Life, comparer: FileComparer): Change[] {
  // A .meta file comes, goes and moves with its asset.
  const isMeta = path.endsWith('.meta');
  if (origin === undefined) return exists && !isMeta ? [{ kind: 'created', path }] : [];
  if (!exists) return isMeta ? [] : [{ kind: 'deleted', path: origin }];
  const moves: Change[] = origin === path || isMeta ? [] : [{ kind: 'moved', path, from: origin }];
  if (keyOf(before) === keyOf(after)) return hasUntold ? [...moves, { kind: 'modified', path }] : moves;
  return [...moves, ...(comparer.objectsOf({ path, before, after }) ?? [{ kind: 'modified' as const, path }])];
}
