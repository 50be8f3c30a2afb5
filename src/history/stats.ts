import { addTo } from '../common/groups.js';
import { summarize } from '../common/timing.js';
import type { Task } from './task.js';

const mostTouched = 10;

export type Stats = {
  tasks: number;
  from?: string;
  to?: string;
  repaired: number;
  statuses: Record<string, number>;
  errors: Record<string, number>;
  origins: Record<string, number>;
  mostChanged: Record<string, number>;
  commands: { command: string; tasks: number; failed: number; medianMs?: number; p95Ms?: number }[];
};

class Tally extends Map<string, number> {
  add(name: string | undefined): void {
    if (name !== undefined) this.set(name, (this.get(name) ?? 0) + 1);
  }

  top(count?: number): [string, number][] {
    return [...this].sort((a, b) => b[1] - a[1]).slice(0, count);
  }
}

export function statsOf(tasks: Iterable<Task>): Stats {
  const [statuses, errors, origins, paths] = [new Tally(), new Tally(), new Tally(), new Tally()];
  const [commands, failures] = [new Tally(), new Tally()];
  const timings = new Map<string, number[]>();
  const totals: Pick<Stats, 'tasks' | 'from' | 'to' | 'repaired'> = { tasks: 0, repaired: 0 };
  for (const task of tasks) {
    const { command, envelope, first } = task;
    totals.tasks++;
    if (task.isRetry) totals.repaired++;
    if (!totals.from || first.at < totals.from) totals.from = first.at;
    if (!totals.to || first.at > totals.to) totals.to = first.at;
    statuses.add(task.status);
    errors.add(task.errorCode);
    origins.add(task.origin);
    commands.add(command);
    if (task.status === 'failed') failures.add(command);
    for (const path of new Set(task.changes.map((change) => change.path))) paths.add(path);
    if (envelope) addTo(timings, command, envelope.ms);
  }
  return {
    ...totals,
    statuses: Object.fromEntries(statuses.top()),
    errors: Object.fromEntries(errors.top()),
    origins: Object.fromEntries(origins.top()),
    mostChanged: Object.fromEntries(paths.top(mostTouched)),
    commands: commands.top().map(([command, count]) => {
      const samples = timings.get(command);
      const { medianMs, p95Ms } = samples ? summarize(samples) : {};
      return { command, tasks: count, failed: failures.get(command) ?? 0, medianMs, p95Ms };
    }),
  };
}
