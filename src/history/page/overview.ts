import type { ReportTask } from '../report.js';
import { counted } from '../wording.js';
import { button, element, shortList } from './dom.js';
import { changeView } from './task-view.js';

const shownAtFirst = 5;

export interface Selection {
  label: string;
  tasks: ReportTask[];
}

interface Touched extends Selection {
  kind: string;
  isFile: boolean;
}

/** The totals, then the errors, then what was changed. Choosing a line selects its tasks. */
export function overview(tasks: ReportTask[], select: (selection: Selection) => void): HTMLElement[] {
  const [errors, touched] = [errorsIn(tasks), touchedBy(tasks)];
  const count = (isCounted: (task: ReportTask) => unknown): number => tasks.filter(isCounted).length;
  const files = touched.filter(({ isFile }) => isFile).length;
  const totals = element(
    'div',
    'totals',
    total(tasks.length, 'tasks'),
    total(
      count(({ status }) => status === 'failed'),
      'failed',
      'failed',
    ),
    total(
      count(({ repaired }) => repaired),
      'repaired',
      'warning',
    ),
    total(touched.length - files, 'objects changed'),
    total(files, 'files changed'),
  );
  const line = (selection: Selection, content: HTMLElement): HTMLElement =>
    button('line', () => select(selection), content, element('span', 'muted', counted(selection.tasks.length, 'task')));
  const errorLine = (error: Selection): HTMLElement => {
    const code = element('span', 'badge failed', error.tasks[0]?.errorCode ?? 'unfinished');
    return line(error, element('span', 'item', code, element('span', 'what', error.label)));
  };
  const changeLine = (each: Touched): HTMLElement => line(each, changeView({ kind: each.kind, path: each.label }));
  const panels = element(
    'div',
    'panels',
    panel('Errors', errors, errorLine, 'No task failed.'),
    panel('What changed', touched, changeLine, 'No task reported a change.'),
  );
  return [totals, panels];
}

function total(count: number, label: string, kind = ''): HTMLElement {
  return element('div', `card total ${count > 0 ? kind : ''}`, element('b', '', count.toLocaleString('en')), label);
}

function panel<T>(title: string, items: T[], show: (item: T) => HTMLElement, ifNone: string): HTMLElement {
  const content = items.length > 0 ? shortList(items, shownAtFirst, show) : element('p', 'muted', ifNone);
  return element('section', 'card panel', element('h2', '', title), content);
}

function errorsIn(tasks: ReportTask[]): Selection[] {
  const errors = new Map<string, Selection>();
  for (const task of tasks.filter(({ status }) => status !== 'ok')) {
    const { error, errorCode } = task;
    const label = error?.diagnostics?.[0]?.message ?? error?.message ?? errorCode ?? 'No answer was recorded.';
    if (!errors.get(label)?.tasks.push(task)) errors.set(label, { label, tasks: [task] });
  }
  return [...errors.values()];
}

/** The latest change says what became of each, but what was created here stays so until it is deleted. */
function touchedBy(tasks: ReportTask[]): Touched[] {
  const touched = new Map<string, Touched>();
  for (const task of tasks)
    for (const { kind, path, id } of task.changes ?? []) {
      const isFile = id === undefined;
      const known = touched.get(`${isFile} ${path}`) ?? { label: path, kind, isFile, tasks: [] };
      touched.set(`${isFile} ${path}`, known);
      if (kind === 'created' && known.kind !== 'deleted') known.kind = kind;
      if (known.tasks.at(-1) !== task) known.tasks.push(task);
    }
  return [...touched.values()].sort((a, b) => Number(b.kind === 'deleted') - Number(a.kind === 'deleted'));
}
