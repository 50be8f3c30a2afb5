import { linesOf, type Line } from '../../changes/view.js';
import { addTo } from '../../common/groups.js';
import type { ReportData, ReportTask } from '../report.js';
import { counted } from '../wording.js';
import { lineView } from './changes.js';
import { button, element, shortList } from './dom.js';

const shownAtFirst = { errors: 5, changes: 8 };

/** The tasks behind a line of the overview. */
export interface Selection {
  /** Names it in the address. */
  key: string;
  label: string;
  tasks: ReportTask[];
}

interface ChangeLine extends Selection {
  line: Line;
  /** The file, above the first of its lines. */
  heading?: string;
}

/** The totals, then the errors, then what was changed. Choosing a line selects its tasks. */
export class Overview {
  private readonly errors: Selection[];
  private readonly changes: ChangeLine[];

  constructor(private readonly data: ReportData) {
    const causes = new Map<string, ReportTask[]>();
    for (const task of data.tasks.filter(({ status }) => status !== 'ok'))
      addTo(causes, task.cause ?? 'No answer was recorded.', task);
    this.errors = [...causes].map(([label, tasks]) => ({ key: `error-${tasks.at(-1)?.key}`, label, tasks }));
    this.changes = data.changes.flatMap(({ change, tasks }, index) =>
      linesOf(change).map((line, at) => ({
        key: `change-${index}-${at}`,
        label: line.subject,
        tasks: tasks.flatMap((each) => data.tasks[each] ?? []),
        line,
        heading: at === 0 && change.file !== data.changes[index - 1]?.change.file ? change.file : undefined,
      })),
    );
  }

  find(key: string | undefined): Selection | undefined {
    return key ? [...this.errors, ...this.changes].find((each) => each.key === key) : undefined;
  }

  view(select: (selection: Selection) => void): HTMLElement[] {
    const line = (selection: Selection, content: HTMLElement): HTMLElement =>
      button(
        'line',
        () => select(selection),
        content,
        element('span', 'muted count', counted(selection.tasks.length, 'task')),
      );
    const errorLine = (error: Selection): HTMLElement => {
      const code = element('span', 'badge failed', error.tasks[0]?.errorCode ?? 'unfinished');
      return line(error, element('span', 'item', code, element('span', 'what', error.label)));
    };
    const changeLine = (each: ChangeLine): HTMLElement =>
      element('div', '', each.heading && element('p', 'section', each.heading), line(each, lineView(each.line)));
    const errors = panel('Errors', this.errors, shownAtFirst.errors, errorLine, 'No task failed.');
    const changes = panel(
      'What changed',
      this.changes,
      shownAtFirst.changes,
      changeLine,
      'Nothing that the history knows of.',
    );
    changes.append(...this.data.gaps.map((gap) => element('p', 'cause', gap)));
    return [this.totals(), element('div', 'panels', errors, changes)];
  }

  private totals(): HTMLElement {
    const { tasks, totals } = this.data;
    const total = (count: number, label: string, kind = ''): HTMLElement =>
      element('div', `card total ${count > 0 ? kind : ''}`, element('b', '', count.toLocaleString('en')), label);
    const plural = (count: number, noun: string): string => (count === 1 ? noun : `${noun}s`);
    return element(
      'div',
      'totals',
      total(tasks.length, plural(tasks.length, 'task')),
      total(tasks.filter(({ status }) => status === 'failed').length, 'failed', 'failed'),
      total(tasks.filter(({ repaired }) => repaired).length, 'repaired', 'warning'),
      total(totals.objects, `${plural(totals.objects, 'object')} changed`),
      total(totals.files, `${plural(totals.files, 'file')} changed`),
    );
  }
}

function panel<T>(
  title: string,
  items: T[],
  count: number,
  show: (item: T) => HTMLElement,
  ifNone: string,
): HTMLElement {
  const content = items.length > 0 ? shortList(items, count, show) : element('p', 'muted', ifNone);
  return element('section', 'card panel', element('h2', '', title), content);
}
