import * as z from 'zod/mini';
import { sessionOf } from '../queue/journal.js';
import { stepsOf } from './steps.js';
import type { Task } from './task.js';

const undoSchema = z.object({
  name: z.string(),
  assetsOnly: z.optional(z.boolean()),
  inPlayMode: z.optional(z.boolean()),
});
/** The answer of `undo` cuts longer names. */
const comparedChars = 100;

/** How a task's changes to objects came to be gone. */
export type Fate = 'reverted' | 'undone' | 'discarded';

/** Undefined unless the task left an Undo step. */
export function undoStepOf({ last }: Task): z.infer<typeof undoSchema> | undefined {
  const step = undoSchema.safeParse(last.finished?.undo).data;
  return step?.name ? step : undefined;
}

export function changesObjects(task: Task): boolean {
  return task.changes.some(({ id }) => id !== undefined);
}

/** Whether a task may bear on what became of another. */
export function bearsOnOthers(task: Task): boolean {
  return task.changes.length > 0 || !!undoStepOf(task) || ['revert', 'undo'].includes(task.command) || discards(task);
}

function discards({ request, envelope }: Task): boolean {
  return (
    !!envelope?.ok &&
    !request?.dryRun &&
    String(request?.params?.discardChanges) === 'true' &&
    String(request?.params?.additive) !== 'true' &&
    /^(open|new)_scene$/.test(request?.command ?? '')
  );
}

/** What later tasks did to earlier ones. It cannot know what a person did in the Editor. */
export class Standing {
  readonly fates = new Map<Task, Fate>();
  /** The task that each revert took back. */
  readonly targets = new Map<Task, Task>();
  /** Those whose changes to objects no recorded save has followed. */
  readonly unsaved = new Set<Task>();
  private readonly named = new Map<string, Task>();
  private session?: string;
  private done: Task[] = [];
  private undone: Task[] = [];

  /** Oldest first. */
  constructor(tasks: Task[]) {
    for (const task of tasks) this.follow(task);
  }

  /** Only that one can be reverted through Undo. */
  isNewestStep(task: Task): boolean {
    return this.done.findLast((each) => !this.fates.has(each)) === task;
  }

  /** Of this run of the Editor. A file that has some cannot be put back. */
  scenesWithUnsavedEdits(session: string | undefined): Set<string> {
    const edits = [...this.unsaved].filter((task) => sessionOf(task.last) === session && !this.fates.has(task));
    return new Set(edits.flatMap(scenesEditedBy));
  }

  private follow(task: Task): void {
    if (!task.last.isOffline && sessionOf(task.last) !== this.session)
      [this.session, this.done, this.undone] = [sessionOf(task.last), [], []];
    if (task.envelope?.ok && !task.request?.dryRun) this.followTakingBack(task, task.envelope.result);
    if (undoStepOf(task)) this.done.push(task);
    if (changesObjects(task)) this.unsaved.add(task);
    const saved = task.changes.filter(({ id, path }) => id === undefined && /\.(unity|prefab)$/i.test(path));
    if (saved.length > 0) this.settle(saved.map(({ path }) => path));
    for (const { first } of task.attempts) this.named.set(first.id, task).set(first.entry, task);
  }

  private followTakingBack(task: Task, result: Record<string, unknown>): void {
    const params = task.request?.params ?? {};
    const isRevert = task.command === 'revert' || (task.command === 'asset' && params.action === 'revert');
    const target = isRevert ? this.named.get(String(params.id).replace(/\.(cs|json)$/i, '')) : undefined;
    if (target && (String(params.filesOnly) !== 'true' || !changesObjects(target))) this.revert(task, target);
    if (discards(task))
      for (const each of this.unsaved) if (sessionOf(each.last) === this.session) this.fates.set(each, 'discarded');
    if (task.command !== 'undo') return;
    for (const name of [result.undone ?? []].flat()) {
      const step = takeStep(
        this.done.filter((each) => !this.fates.has(each)),
        name,
      );
      if (step) this.takeBack(step, 'undone');
    }
    for (const name of [result.redone ?? []].flat()) {
      const step = takeStep(this.undone, name);
      if (step) this.fates.delete(step);
    }
  }

  private revert(task: Task, target: Task): void {
    this.targets.set(task, target);
    this.takeBack(target, 'reverted');
    const earlier = this.targets.get(target);
    if (earlier) this.fates.delete(earlier);
  }

  private takeBack(task: Task, fate: Fate): void {
    this.fates.set(task, fate);
    this.undone.push(task);
  }

  private settle(files: string[]): void {
    for (const task of this.unsaved) {
      const scenes = scenesEditedBy(task).filter((scene) => scene.includes('/'));
      if (
        sessionOf(task.last) === this.session &&
        (scenes.length === 0
          ? files.some((file) => /\.unity$/i.test(file))
          : scenes.every((scene) => files.includes(scene)))
      )
        this.unsaved.delete(task);
    }
  }
}

/** Takes the last task with an Undo step of this name out of the list. */
function takeStep(tasks: Task[], name: unknown): Task | undefined {
  const start = String(name).slice(0, comparedChars);
  const index = tasks.findLastIndex((task) => undoStepOf(task)?.name.slice(0, comparedChars) === start);
  return index < 0 ? undefined : tasks.splice(index, 1)[0];
}

/** The scenes and the open prefab in which a task changed objects, as far as its record tells. */
export function scenesEditedBy(task: Task): string[] {
  if (!changesObjects(task)) return [];
  const inResults = stepsOf(task.envelope).map(({ result }) => result?.scene ?? result?.openPrefab);
  return task.envelope?.scenes ?? [...new Set(inResults.filter((scene) => typeof scene === 'string'))];
}
