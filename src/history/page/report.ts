/*! Includes highlight.js: Copyright (c) 2006, Ivan Sagalaev. BSD 3-Clause License. */
import type { ReportData, ReportTask } from '../report.js';
import { someValue } from '../values.js';
import { counted } from '../wording.js';
import { button, element } from './dom.js';
import { overview, type Selection } from './overview.js';
import { Timeline, timeRange } from './timeline.js';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as ReportData;
const timeline = new Timeline(data);
const texts = new Map<ReportTask, string>();
let selection: Selection | undefined;

const search = element('input', { type: 'search', placeholder: 'Search  ( / )', ariaLabel: 'Search', oninput: update });
const choices = [
  choice('Status', 'Any status', (task) => [task.status, task.repaired && 'repaired']),
  choice('Command', 'Any command', (task) => [task.command]),
  choice('Origin', 'Any origin', (task) => [task.origin]),
];
const matchCount = element('span', { className: 'muted', role: 'status' });
const chip = button('chip', () => {
  select(undefined);
  search.focus();
});
const controls = element('div', 'controls', search, ...choices.map(({ menu }) => menu));
const timelineHead = element('div', 'heading', element('h2', '', 'Timeline'), matchCount, chip);

function choice(
  name: string,
  any: string,
  valuesOf: (task: ReportTask) => (string | undefined)[],
): { menu: HTMLSelectElement; allows: (task: ReportTask) => boolean } {
  const values = [...new Set(data.tasks.flatMap(valuesOf))].filter(Boolean).sort();
  const options = values.map((value) => element('option', { value }, value));
  const menu = element(
    'select',
    { ariaLabel: name, onchange: update },
    element('option', { value: '' }, any),
    ...options,
  );
  return { menu, allows: (task) => menu.selectedIndex === 0 || valuesOf(task).includes(menu.value) };
}

function textOf(task: ReportTask): string {
  if (!texts.has(task)) {
    const values: string[] = [];
    someValue(task, (text) => values.push(text) < 0);
    texts.set(task, values.join('\n').toLowerCase());
  }
  return texts.get(task) ?? '';
}

function update(): void {
  const wanted = search.value.trim().toLowerCase();
  const tasks = (selection?.tasks ?? data.tasks).filter(
    (task) => choices.every(({ allows }) => allows(task)) && (!wanted || textOf(task).includes(wanted)),
  );
  const all = counted(data.tasks.length, 'task');
  matchCount.textContent = tasks.length === data.tasks.length ? all : `${tasks.length.toLocaleString('en')} of ${all}`;
  chip.hidden = !selection;
  chip.replaceChildren(element('span', 'what', selection?.label), element('span', { ariaLabel: 'Show all' }, '✕'));
  timeline.show(tasks);
}

function select(chosen: Selection | undefined): void {
  selection = chosen;
  search.value = '';
  for (const { menu } of choices) menu.value = '';
  update();
  const first = chosen && timeline.view.querySelector('details');
  if (!first) return;
  first.open = true;
  first.querySelector('summary')?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Escape') return select(undefined);
  if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
  const step = event.key === 'j' ? 1 : event.key === 'k' ? -1 : 0;
  if (event.key === '/') {
    event.preventDefault();
    search.focus();
  }
  if (step === 0) return;
  const lines = [...timeline.view.querySelectorAll<HTMLElement>('.task > summary')];
  lines[lines.findIndex((line) => line.parentElement?.contains(document.activeElement)) + step]?.focus();
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

document.title = `${data.project}: task history`;
document.addEventListener('keydown', onKey);
const subtitle = element('p', 'muted', `Task history${data.tasks.length > 0 ? ` · ${timeRange(data.tasks)}` : ''}`);
const title = element('div', '', element('h1', '', data.project), subtitle);
document.body.append(
  element(
    'main',
    '',
    element('header', '', title, button('theme', switchTheme, 'Light / dark')),
    ...data.notes.map((note) => element('p', 'note', note)),
    ...overview(data.tasks, select),
    element('div', 'toolbar', timelineHead, controls),
    timeline.view,
    element('footer', 'muted', 'Keys: / search · j and k move · Enter opens · Esc clears the filters'),
  ),
);
update();
