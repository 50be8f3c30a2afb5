/*! Includes highlight.js: Copyright (c) 2006, Ivan Sagalaev. BSD 3-Clause License. */
import { fold } from '../../common/fold.js';
import type { ReportData, ReportTask } from '../report.js';
import { someValue } from '../values.js';
import { counted } from '../wording.js';
import { currentView, keepView, type View } from './address.js';
import { button, element } from './dom.js';
import { Overview, type Selection } from './overview.js';
import { badgesOf } from './task-view.js';
import { Timeline, timeRange } from './timeline.js';

type Menu = 'status' | 'command' | 'origin';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as ReportData;
const [timeline, overview] = [new Timeline(data), new Overview(data)];
const texts = new Map<ReportTask, string>();
const unfiltered: View = { search: '', status: '', command: '', origin: '', only: '' };

const search = element('input', {
  type: 'search',
  placeholder: 'Search  ( / )',
  ariaLabel: 'Search',
  autocomplete: 'off',
  oninput: () => filter({ search: search.value }, { isStep: !currentView().search }),
});
const choices = [
  choice('status', 'Status', (task) => [task.status, task.repaired && 'repaired', task.fate]),
  choice('command', 'Command', (task) => [task.command]),
  choice('origin', 'Origin', (task) => [task.origin]),
];
const matchCount = element('span', { className: 'muted', role: 'status' });
const chip = button('chip', () => {
  filter({ only: '' });
  search.focus();
});
const controls = element('div', 'controls', search, ...choices.map(({ menu }) => menu));
const toolbar = element(
  'div',
  'toolbar',
  element('div', 'heading', element('h2', '', 'Timeline'), matchCount, chip),
  controls,
);

function choice(
  name: Menu,
  ariaLabel: string,
  valuesOf: (task: ReportTask) => (string | undefined)[],
): { name: Menu; menu: HTMLSelectElement; valuesOf: typeof valuesOf } {
  const values = [...new Set(data.tasks.flatMap(valuesOf))].filter(Boolean).sort();
  const menu: HTMLSelectElement = element(
    'select',
    { ariaLabel, autocomplete: 'off', onchange: () => filter({ [name]: menu.value }) },
    element('option', { value: '' }, `Any ${name}`),
    ...values.map((value) => element('option', { value }, value)),
  );
  return { name, menu, valuesOf };
}

function textOf(task: ReportTask): string {
  if (!texts.has(task)) {
    const values = badgesOf(task).map(([, text]) => text);
    someValue(task, (text) => values.push(text) < 0);
    texts.set(task, fold(values.join('\n')));
  }
  return texts.get(task) ?? '';
}

function filter(change: View, { isStep = true } = {}): void {
  keepView({ task: '', ...change }, { isStep });
  const wasPast = timeline.view.getBoundingClientRect().top < toolbar.offsetHeight;
  draw();
  if (wasPast && !change.task) scrollBy(0, timeline.view.getBoundingClientRect().top - toolbar.offsetHeight);
}

/** Makes the page show what the address says. */
function draw(): void {
  const view = currentView();
  document.documentElement.dataset.theme = view.theme ?? '';
  search.value = view.search ?? '';
  for (const { name, menu } of choices) menu.value = view[name] ?? '';
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const selection = overview.find(view.only);
  const tasks = (selection?.tasks ?? data.tasks).filter(
    (task) =>
      choices.every(({ name, valuesOf }) => !view[name] || valuesOf(task).includes(view[name])) &&
      words.every((word) => textOf(task).includes(word)),
  );
  const all = counted(data.tasks.length, 'task');
  matchCount.textContent = tasks.length === data.tasks.length ? all : `${tasks.length.toLocaleString('en')} of ${all}`;
  chip.hidden = !selection;
  chip.replaceChildren(element('span', 'what', selection?.label), element('span', { ariaLabel: 'Show all' }, '✕'));
  timeline.show(tasks);
  const row = timeline.reach(view.task);
  if (!row) return;
  row.open = true;
  row.querySelector('summary')?.focus();
}

function select({ key, tasks }: Selection): void {
  filter({ ...unfiltered, only: key, task: tasks[0]?.key });
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const focused = document.activeElement?.closest<HTMLElement>('.task')?.dataset.key;
  const focus = (key: string | undefined, step: number): void =>
    timeline.reach(key, step)?.querySelector('summary')?.focus();
  if (event.key === 'Escape') {
    filter(unfiltered);
    focus(focused, focused ? 0 : 1);
  } else if (event.target === search && ['Enter', 'ArrowDown'].includes(event.key)) focus(undefined, 1);
  else if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
  else if (event.key === '/') search.focus();
  else if (event.key === 'j' || event.key === 'k') focus(focused, event.key === 'j' ? 1 : -1);
  else return;
  event.preventDefault();
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  keepView({ theme: dataset.theme });
}

document.title = `${data.project}: task history`;
document.addEventListener('keydown', onKey);
addEventListener('popstate', draw);
const subtitle = element('p', 'muted', `Task history${data.tasks.length > 0 ? ` · ${timeRange(data.tasks)}` : ''}`);
const title = element('div', '', element('h1', '', data.project), subtitle);
document.body.append(
  element(
    'main',
    '',
    element('header', '', title, button('theme', switchTheme, 'Light / dark')),
    ...data.notes.map((note) => element('p', 'note', note)),
    ...overview.view(select),
    toolbar,
    timeline.view,
    element('footer', 'muted', 'Keys: / search · j and k move · Enter opens · Esc clears the filters'),
  ),
);
draw();
