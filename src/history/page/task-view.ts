import type { TaskError } from '../../queue/envelope.js';
import type { Shown } from '../pictures.js';
import type { ReportTask } from '../report.js';
import { changesIn, counted, diagnosticLines, duration, rollbackText } from '../wording.js';
import { currentView, keepView } from './address.js';
import { changesView } from './changes.js';
import { codeBlock, diffBlock, sourceBlock, valueBlock } from './code.js';
import { button, element, shortList } from './dom.js';
import { stepsView, watchedView } from './playtest.js';

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const marks = { ok: '✓', failed: '✕', unfinished: '…' };

export function badgesOf(task: ReportTask): [kind: string, text: string][] {
  const badges = [
    ['failed', task.errorCode],
    ['warning', task.status === 'unfinished' && 'unfinished'],
    ['warning', task.repaired && 'repaired'],
    [task.rolledBack === 'all' ? '' : 'warning', rollbackText(task.rolledBack)],
    ['warning', task.fate],
    ['', task.dryRun && 'dry run'],
    ['', task.changed !== undefined && counted(task.changed, 'change')],
  ];
  return badges.filter((badge): badge is [string, string] => !!badge[1]);
}

/** One line, whose details are built when it is first opened. */
export function taskView(task: ReportTask, pictures: string[]): HTMLDetailsElement {
  const remember = (): void => {
    if (!view.open || currentView().task === task.key) keepView({ task: view.open ? '' : task.key });
  };
  const line = element(
    'summary',
    { onclick: remember },
    element('span', { className: 'mark', role: 'img', ariaLabel: task.status }, marks[task.status]),
    element('time', { dateTime: task.at }, clock.format(new Date(task.at))),
    element('span', 'command', task.command || 'no command'),
    element('span', 'what', task.summary),
    ...badgesOf(task).map(([kind, text]) => element('span', `badge ${kind}`, text)),
    element('span', 'ms', task.ms === undefined ? '' : duration(task.ms)),
  );
  const view: HTMLDetailsElement = element('details', `task ${task.status}`, line);
  view.dataset.key = task.key;
  view.addEventListener('toggle', () => view.append(detailsOf(task, pictures)), { once: true });
  view.open = !!task.pictures?.some(({ index }) => index !== undefined);
  return view;
}

function detailsOf(task: ReportTask, pictures: string[]): HTMLElement {
  const { error, source, request, repairs = [], logs, result, playtests = [], revert, replay } = task;
  const isValue = result && 'value' in result && Object.keys(result).length === 1;
  const isPictured = playtests.length > 0 || !!task.pictures?.some(({ index }) => index !== undefined);
  const json = [
    request !== undefined && part('Request', valueBlock(request)),
    result && part('Result', valueBlock(isValue ? result.value : result)),
  ];
  const changes = changesIn(task);
  const files = (task.files ?? []).filter(({ path, diff, changes }) => !changes && (diff || !path.endsWith('.meta')));
  const facts = [task.id, task.entry && `entry ${task.entry}`, `from ${task.origin}`, task.at];
  return element(
    'div',
    'body',
    task.note && element('p', 'note', task.note),
    error ? part('Error', errorView(error)) : task.cause && part('Failed', element('p', 'problem', task.cause)),
    ...playtests.flatMap((playtest) => [
      part('Steps', ...stepsView(playtest)),
      playtest.watched.length > 0 && part('Watched', ...watchedView(playtest)),
    ]),
    task.pictures && part('Pictures', ...task.pictures.map((shown) => pictureView(shown, pictures))),
    source !== undefined &&
      playtests.length === 0 &&
      part(task.repaired ? 'Repaired source' : 'Source', sourceBlock(source)),
    !isPictured && json[0],
    ...repairs.map(({ errors, diff }, index) =>
      part(
        `Repair ${index + 1}`,
        shortList(errors, 3, (each) => element('span', 'cause', each)),
        diffBlock(diff, true),
      ),
    ),
    logs && part('Logs', shortList(logs, 20, logView)),
    isPictured ? element('details', 'json', element('summary', 'muted', 'Request and result'), ...json) : json[1],
    (changes.length > 0 || task.changesNote) &&
      part('Changes', ...changesView(changes), element('p', 'cause', task.changesNote)),
    files.length > 0 && part('Files', shortList(files, 10, fileView)),
    revert && part('Revert', commandView(revert)),
    replay && part('Replay', commandView(replay)),
    element('p', 'facts', facts.filter(Boolean).join('  ·  ')),
  );
}

function part(title: string, ...content: HTMLElement[]): HTMLElement {
  return element('div', 'part', element('h4', '', title), element('div', '', ...content));
}

function pictureView({ label, index = -1, note }: Shown, pictures: string[]): HTMLElement {
  const src = pictures[index];
  if (!src) return element('p', 'note', `${label}: ${note}`);
  const view: HTMLElement = button(
    'picture',
    () => view.classList.toggle('whole'),
    element('img', { src, alt: label }),
  );
  view.title = `${label}. Click for its full size.`;
  return view;
}

function commandView(command: string): HTMLElement {
  const text = element('code', 'path', command);
  const copy = (): void => {
    getSelection()?.selectAllChildren(text);
    // A page that is not served securely has no clipboard, and leaves the text selected.
    navigator.clipboard?.writeText(command).then(
      () => (copier.textContent = 'Copied'),
      () => (copier.textContent = 'Press Ctrl+C'),
    );
  };
  const copier = button('link', copy, 'Copy');
  return element('span', 'item action', text, copier);
}

function errorView({ code, message, stack, diagnostics, projectErrors, ...rest }: TaskError): HTMLElement {
  const places = diagnostics && codeBlock(diagnosticLines(diagnostics).join('\n'));
  places?.classList.add('unwrapped');
  return element(
    'div',
    '',
    element('p', 'problem', element('b', '', code), !places && ` ${message}`),
    places,
    projectErrors && element('p', 'cause', "The project's own code does not compile:"),
    projectErrors && codeBlock(projectErrors.map((each) => each.message).join('\n')),
    stack && codeBlock(stack),
    Object.keys(rest).length > 0 && valueBlock(rest),
  );
}

function logView({ type, message, count, stack }: NonNullable<ReportTask['logs']>[number]): HTMLElement {
  const text = `${message}${count ? ` (×${count})` : ''}${stack ? `\n${stack}` : ''}`;
  return element('div', 'item', element('span', `kind ${type}`, type), element('span', 'path', text));
}

function fileView({ path, diff, note }: NonNullable<ReportTask['files']>[number]): HTMLElement {
  const content = diff ? diffBlock(diff, /\.cs$/i.test(path)) : element('p', 'muted', note);
  return element('details', { className: 'file', open: true }, element('summary', '', path), content);
}
