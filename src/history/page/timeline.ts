import type { ReportData, ReportTask } from '../report.js';
import { counted, duration } from '../wording.js';
import { button, element } from './dom.js';
import { taskView } from './task-view.js';

const pauseBetweenBurstsMs = 5 * 60_000;
const tasksPerStep = 50;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' });

export function timeRange(tasks: ReportTask[]): string {
  const times = tasks.map(({ at }) => Date.parse(at)).sort((a, b) => a - b);
  return when.formatRange(times[0] ?? 0, times.at(-1) ?? 0);
}

/** Tasks in bursts of work, newest first. It builds only as many rows as the reader scrolls to. */
export class Timeline {
  readonly view = element('div', 'timeline');
  private readonly burstOf = new Map<ReportTask, number>();
  private readonly more = button('more', () => this.extend()?.querySelector('summary')?.focus(), 'Show more');
  private readonly observer = new IntersectionObserver(
    (seen) => seen.some(({ isIntersecting }) => isIntersecting) && this.extend(),
    { rootMargin: '600px' },
  );
  private tasks: ReportTask[] = [];
  private rows?: Generator<HTMLElement, undefined>;

  constructor(private readonly data: ReportData) {
    let burst = 0;
    data.tasks.forEach((task, index) => {
      const pause = Date.parse(data.tasks[index - 1]?.at ?? '') - Date.parse(task.endedAt ?? task.at);
      this.burstOf.set(task, pause > pauseBetweenBurstsMs ? ++burst : burst);
    });
  }

  show(tasks: ReportTask[]): void {
    this.view.replaceChildren(tasks.length > 0 ? '' : element('p', 'empty', 'No task matches.'));
    [this.tasks, this.rows] = [tasks, this.build(tasks)];
    this.extend();
  }

  /** The row of a task that is listed, however far down, or the one `step` rows after it. */
  reach(key: string | undefined, step = 0): HTMLDetailsElement | undefined {
    const index = Math.min(this.tasks.findIndex((task) => task.key === key) + step, this.tasks.length - 1);
    const rows = this.view.getElementsByClassName('task');
    for (let built = rows.length; built <= index; built += tasksPerStep) this.extend();
    return rows[index] as HTMLDetailsElement | undefined;
  }

  /** Gives the first new row. */
  private extend(): HTMLElement | undefined {
    this.observer.disconnect();
    this.more.remove();
    const added = Array.from({ length: tasksPerStep }, () => this.rows?.next().value);
    if (added.at(-1)) this.observer.observe(this.view.appendChild(this.more));
    return added[0];
  }

  private *build(tasks: ReportTask[]): Generator<HTMLElement, undefined> {
    const bursts: ReportTask[][] = [];
    for (const task of tasks) (bursts[this.burstOf.get(task) ?? 0] ??= []).push(task);
    for (const burst of Object.values(bursts)) {
      const card = element('div', 'card');
      this.view.append(element('section', 'burst', heading(burst), card));
      for (const task of burst) yield card.appendChild(taskView(task, this.data.pictures));
    }
  }
}

function heading(burst: ReportTask[]): HTMLElement {
  const failed = burst.filter(({ status }) => status === 'failed').length;
  const facts = [
    counted(burst.length, 'task'),
    failed > 0 && `${failed.toLocaleString('en')} failed`,
    `${duration(burst.reduce((sum, { ms = 0 }) => sum + ms, 0))} of work`,
  ];
  return element('h3', '', timeRange(burst), element('span', 'muted', facts.filter(Boolean).join(' · ')));
}
