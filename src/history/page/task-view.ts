import type { TaskError } from '../../queue/envelope.js';
import type { ReportTask } from '../report.js';
import type { Change } from '../task.js';
import { counted, duration, pathOf, propertyText, rollbackText } from '../wording.js';
import { codeBlock, diffBlock, valueBlock } from './code.js';
import { element, shortList } from './dom.js';

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const marks = { ok: '✓', failed: '✕', unfinished: '…' };

/** One line, whose details are built when it is first opened. */
export function taskView(task: ReportTask, pictures: string[]): HTMLDetailsElement {
  const badge = (kind: string, text: string | undefined | false): HTMLElement | undefined =>
    text ? element('span', `badge ${kind}`, text) : undefined;
  const line = element(
    'summary',
    '',
    element('span', { className: 'mark', role: 'img', ariaLabel: task.status }, marks[task.status]),
    element('time', { dateTime: task.at }, clock.format(new Date(task.at))),
    element('span', 'command', task.command || 'no command'),
    element('span', 'what', task.summary),
    badge('failed', task.errorCode),
    badge('warning', task.status === 'unfinished' && 'unfinished'),
    badge('warning', task.repaired && 'repaired'),
    badge(task.rolledBack === 'all' ? '' : 'warning', rollbackText(task.rolledBack)),
    badge('', task.dryRun && 'dry run'),
    badge('', task.changed !== undefined && counted(task.changed, 'change')),
    element('span', 'ms', task.ms === undefined ? '' : duration(task.ms)),
  );
  const view = element('details', `task ${task.status}`, line);
  view.addEventListener('toggle', () => view.append(detailsOf(task, pictures)), { once: true });
  view.open = task.picture !== undefined;
  return view;
}

function detailsOf(task: ReportTask, pictures: string[]): HTMLElement {
  const { error, source, request, repairs = [], logs, result, changes, files = [] } = task;
  const picture = pictures[task.picture ?? -1];
  const isValue = result && 'value' in result && Object.keys(result).length === 1;
  const facts = [task.id, task.entry && `entry ${task.entry}`, `from ${task.origin}`, task.at];
  return element(
    'div',
    'body',
    task.note && element('p', 'note', task.note),
    picture && element('img', { src: `data:image/png;base64,${picture}`, alt: `Screenshot ${task.summary}` }),
    error && part('Error', errorView(error)),
    source !== undefined && part('Source', codeBlock(source, 'csharp')),
    request !== undefined && !picture && part('Request', valueBlock(request)),
    ...repairs.map(({ errors, diff }, index) =>
      part(
        `Repair ${index + 1}`,
        shortList(errors, 3, (each) => element('span', 'cause', each)),
        diffBlock(diff, true),
      ),
    ),
    logs && part('Logs', shortList(logs, 20, logView)),
    result && !picture && part('Result', valueBlock(isValue ? result.value : result)),
    changes && part('Changes', shortList(changes, 20, changeWithValues), element('p', 'cause', task.changesNote)),
    files.length > 0 && part('Files', shortList(files, 10, fileView)),
    element('p', 'facts', facts.filter(Boolean).join('  ·  ')),
  );
}

function part(title: string, ...content: HTMLElement[]): HTMLElement {
  return element('div', 'part', element('h4', '', title), element('div', '', ...content));
}

function errorView({ code, message, stack, diagnostics, ...rest }: TaskError): HTMLElement {
  const places = diagnostics?.map(({ file, line, column, code, message, source, caret }) =>
    [`${file}(${line},${column}): ${code}: ${message}`, source, caret].filter(Boolean).join('\n'),
  );
  return element(
    'div',
    '',
    element('p', 'problem', element('b', '', code), !places && ` ${message}`),
    places && codeBlock(places.join('\n\n')),
    stack && codeBlock(stack),
    Object.keys(rest).length > 0 && valueBlock(rest),
  );
}

function logView({ type, message, count, stack }: NonNullable<ReportTask['logs']>[number]): HTMLElement {
  const text = `${message}${count ? ` (×${count})` : ''}${stack ? `\n${stack}` : ''}`;
  return element('div', 'item', element('span', `kind ${type}`, type), element('span', 'path', text));
}

export function changeView(change: Pick<Change, 'path' | 'type' | 'from'> & { kind: string }): HTMLElement {
  const { kind, type } = change;
  const label = element('span', 'kind', kind);
  label.dataset.kind = kind;
  return element(
    'span',
    'item',
    label,
    element('span', 'path', pathOf(change)),
    type && element('span', 'muted', type),
  );
}

function changeWithValues(change: Change): HTMLElement {
  const values = change.properties?.map(propertyText).join('\n');
  return element('div', '', changeView(change), values && codeBlock(values));
}

function fileView({ path, diff, note }: NonNullable<ReportTask['files']>[number]): HTMLElement {
  const content = diff ? diffBlock(diff, /\.cs$/i.test(path)) : element('p', 'muted', note);
  return element(
    'details',
    { className: 'file', open: !path.endsWith('.meta') },
    element('summary', '', path),
    content,
  );
}
