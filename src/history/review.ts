import type { Change } from '../changes/change.js';
import { plainProperty } from '../changes/values.js';
import type { Journal } from '../queue/journal.js';
import type { FileComparer } from './files.js';
import { matcher, parseTime, requireKnownStatus } from './filter.js';
import { netFileChanges } from './net-files.js';
import { netObjectChanges, type NetChange } from './net-objects.js';
import type { Filter } from './params.js';
import { bearsOnOthers, Standing, undoStepOf } from './standing.js';
import { tasksOf, type Task } from './task.js';
import { counted } from './wording.js';

/** Some tasks, seen together. The report and the summary are made of this. */
export class Review {
  /** Newest first. */
  readonly tasks: Task[] = [];
  readonly standing: Standing;
  readonly isPartial?: true;

  constructor(
    journal: Journal,
    private readonly filter: Filter,
    limit = 10_000,
  ) {
    const matches = matcher(filter);
    // A task that the filter leaves out may have taken back one that it lets in.
    const bearing: Task[] = [];
    for (const task of tasksOf(journal, { since: filter.since ? parseTime(filter.since) : undefined })) {
      const isChosen = matches(task);
      if (isChosen && this.tasks.length >= limit) {
        this.isPartial = true;
        break;
      }
      if (isChosen) this.tasks.push(task);
      if (bearsOnOthers(task)) bearing.push(task);
    }
    if (this.tasks.length === 0) requireKnownStatus(filter.status);
    this.standing = new Standing(bearing.reverse());
  }

  /** Which tasks these are. */
  get scope(): string[] {
    const flags = Object.entries(this.filter).flatMap(([name, value]) =>
      value ? [value === true ? `--${name}` : `--${name} ${value}`] : [],
    );
    return [
      ...(flags.length > 0 ? [`Only the tasks that match ${flags.join(' ')} are here.`] : []),
      ...(this.isPartial ? [`Only the newest ${counted(this.tasks.length, 'task')} of them are here.`] : []),
    ];
  }

  /** Why the net changes may not be all. */
  get gaps(): string[] {
    const standing = this.tasks.filter((task) => !this.standing.fates.has(task));
    const unlisted = standing.reduce((sum, task) => sum + task.unlistedChanges, 0);
    const unseen = standing.filter(({ envelope }) => !envelope || envelope.changesPartial).length;
    return [
      ...(unlisted > 0 ? [`The history has only the number of ${counted(unlisted, 'more change')}.`] : []),
      ...(unseen > 0 ? [`${counted(unseen, 'task')} may have changed more than the bridge could see.`] : []),
    ];
  }

  /** The state after the last task against that before the first. Files tell what was saved, and records tell the rest. */
  netChanges(comparer: FileComparer): NetChange[] {
    const { fates, targets, unsaved } = this.standing;
    const [tasks, chosen] = [this.tasks.toReversed(), new Set(this.tasks)];
    const isInForce = (task: Task): boolean =>
      !fates.has(task) && !undoStepOf(task)?.inPlayMode && !chosen.has(targets.get(task) as Task);
    const inFiles = netFileChanges(tasks, comparer);
    const told = new Told(inFiles);
    const netOf = (isSaved: boolean): NetChange[] =>
      netObjectChanges(tasks.filter((task) => isInForce(task) && unsaved.has(task) !== isSaved));
    const untold = netOf(true).flatMap(({ change, tasks }) => {
      const rest = told.without(change, tasks);
      return rest ? [{ change: rest, tasks }] : [];
    });
    const inEditor = netOf(false).map(({ change, tasks }) => {
      const isAsset = /^(Assets|Packages|ProjectSettings)\//.test(change.path);
      return { change: isAsset ? change : { ...change, file: unsavedSection }, tasks };
    });
    const hasHeading = ({ change }: NetChange): number => Number(change.file !== undefined);
    return [...inFiles, ...untold, ...inEditor].sort((a, b) => hasHeading(a) - hasHeading(b));
  }
}

const unsavedSection = 'In the Editor, with no save in the history';

/** What the files already tell. Ids in files and in the Editor differ, so an object is matched by its path and type. */
class Told {
  private readonly known = new Map<string, NetChange>();

  constructor(changes: NetChange[]) {
    for (const each of changes.filter(({ change }) => change.id !== undefined)) {
      const { change } = each;
      if (change.kind !== 'modified') this.known.set(Told.keyOf(change), each);
      for (const { name } of change.properties ?? []) this.known.set(Told.keyOf(change, name), each);
    }
  }

  /** What is left of a change. Its tasks join those of the lines that tell it. */
  without(change: Change, tasks: Task[]): Change | undefined {
    const isTold = (key: string): boolean => {
      const told = this.known.get(key);
      if (told) told.tasks = [...new Set([...tasks, ...told.tasks])];
      return !!told;
    };
    const roots = change.path.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
    if (roots.some((path) => isTold(Told.keyOf({ kind: 'created', path, type: 'GameObject' })))) return undefined;
    const properties = (change.properties ?? []).filter(({ name }) => !isTold(Told.keyOf(change, name)));
    const hadValues = (change.properties ?? []).length > 0;
    if (change.kind === 'modified' ? !hadValues : !isTold(Told.keyOf(change))) return { ...change, properties };
    return properties.length > 0 ? { ...change, kind: 'modified', from: undefined, properties } : undefined;
  }

  private static keyOf({ kind, path, type }: Change, property?: string): string {
    const what = property === undefined ? kind.replace('renamed', 'moved') : plainProperty(property).split(/[.[]/)[0];
    return [path.replace(/^\//, ''), type, what].join('\n');
  }
}
