import { isDeepStrictEqual } from 'node:util';
import type { Change, PropertyChange } from '../changes/change.js';
import { plainProperty } from '../changes/values.js';
import { addTo } from '../common/groups.js';
import { sessionOf } from '../queue/journal.js';
import type { Task } from './task.js';

/** What became of one object or file, and the tasks that had a part in it. */
export interface NetChange {
  change: Change;
  tasks: Task[];
}

interface Life {
  id: string;
  type?: string;
  session: string;
  /** Its path before the first task. Undefined if a task created it. */
  origin?: string;
  path: string;
  exists: boolean;
  /** It was itself renamed or moved, and not only carried along. */
  hasMoved?: boolean;
  /** Something changed of which no value was recorded. */
  hasUntold?: boolean;
  values: Map<string, PropertyChange>;
  tasks: Task[];
}

const isName = ({ name }: PropertyChange): boolean => plainProperty(name) === 'name';
const isGameObject = ({ type }: { type?: string }): boolean => type === 'GameObject';

/** The path that a renamed or moved object had. */
export function earlierPathOf(change: Change): string | undefined {
  const rename = isGameObject(change) ? change.properties?.find(isName) : undefined;
  const { from, path } = change;
  return from ?? (rename && path.slice(0, -String(rename.after).length) + String(rename.before));
}

/** Follows each object by its id, which holds within one run of the Editor. Oldest task first. */
export function netObjectChanges(tasks: Task[]): NetChange[] {
  const lives = new Lives();
  for (const task of tasks) for (const change of task.changes) if (change.id !== undefined) lives.follow(change, task);
  return [...lives.all.values()].flatMap((life) => {
    const change = changeOf(life);
    return change ? [{ change, tasks: life.tasks }] : [];
  });
}

class Lives {
  readonly all = new Map<string, Life>();
  /** By session and the first name in their path, so that what lies inside an object is quickly found. */
  private readonly byRoot = new Map<string, Life[]>();

  follow(change: Change, task: Task): void {
    const { kind, id = '', type, path, properties = [] } = change;
    const [session, from] = [sessionOf(task.last), earlierPathOf(change)];
    const key = `${session} ${id}`;
    const origin = kind === 'created' ? undefined : (from ?? path);
    const life = this.all.get(key) ?? {
      id,
      session,
      origin,
      path: '',
      exists: true,
      values: new Map<string, PropertyChange>(),
      tasks: [],
    };
    this.all.set(key, life);
    life.type ??= type;
    if (life.tasks.at(-1) !== task) life.tasks.push(task);
    if (isGameObject(life) && (kind === 'deleted' || from !== undefined)) this.carryAlong(life, change, from);
    if (path) this.place(life, path);
    life.exists = kind !== 'deleted';
    life.hasMoved ||= from !== undefined;
    life.hasUntold ||=
      !!change.propertiesOmitted || (/modified|moved/.test(kind) && from === undefined && properties.length === 0);
    for (const property of properties.filter((each) => !(isGameObject(life) && isName(each))))
      life.values.set(property.name, { ...(life.values.get(property.name) ?? property), after: property.after });
  }

  /** A record lists a hierarchy by its root. What is inside is known only by path, so namesakes are left alone. */
  private carryAlong(root: Life, { kind, path }: Change, from: string | undefined): void {
    const old = from ?? (path || root.path);
    const near = (this.byRoot.get(rootKey(root.session, old)) ?? []).filter((life) => life !== root && life.exists);
    if (near.some((life) => isGameObject(life) && life.path === old)) return;
    for (const life of new Set(near.filter((each) => isWithin(each.path, old)))) {
      if (kind !== 'deleted') this.place(life, path + life.path.slice(old.length));
      else
        [life.exists, life.origin] = [
          false,
          life.hasMoved && !isWithin(life.origin ?? old, root.origin ?? old) ? life.origin : undefined,
        ];
    }
  }

  private place(life: Life, path: string): void {
    if (rootKey(life.session, path) !== rootKey(life.session, life.path))
      addTo(this.byRoot, rootKey(life.session, path), life);
    life.path = path;
  }
}

export function isWithin(path: string, root: string): boolean {
  return path === root || path.startsWith(`${root}/`);
}

function rootKey(session: string, path: string): string {
  return `${session} ${/^\/?[^/]*/.exec(path)?.[0]}`;
}

function changeOf({ id, type, origin, path, exists, hasMoved, hasUntold, values }: Life): Change | undefined {
  if (origin === undefined) return exists ? { kind: 'created', path, id, type } : undefined;
  if (!exists) return { kind: 'deleted', path: origin || path, id, type };
  const properties = [...values.values()].filter(({ before, after }) => !isDeepStrictEqual(before, after));
  const parentOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);
  if (hasMoved && origin !== path)
    return {
      kind: parentOf(origin) === parentOf(path) ? 'renamed' : 'moved',
      path,
      id,
      type,
      from: origin,
      properties,
    };
  return properties.length > 0 || hasUntold ? { kind: 'modified', path, id, type, properties } : undefined;
}
