import { valueText } from '../../changes/values.js';
import type { Playtest, Point, Watched } from '../plots.js';
import { counted } from '../wording.js';
import { element, shortList } from './dom.js';

const box = { width: 1000, height: 100 };
const partNames = ['x', 'y', 'z', 'w'];

export function stepsView({ steps, failure, notes = [] }: Playtest): HTMLElement[] {
  const stepView = ({ step, frame, failed }: Playtest['steps'][number]): HTMLElement =>
    element(
      'span',
      `item step ${failed ? 'failed' : 'ok'}`,
      element('span', { className: 'mark', role: 'img', ariaLabel: failed ? 'failed' : 'passed' }, failed ? '✕' : '✓'),
      element('span', 'frame', `frame ${frame}`),
      element('span', 'path', step),
    );
  // The step that failed is the last.
  return [shortList(steps, failure ? steps.length : 30, stepView), ...notes.map((note) => element('p', 'cause', note))];
}

export function watchedView(playtest: Playtest): HTMLElement[] {
  return playtest.watched.map((watched) =>
    watched.lines ? plot(watched, watched.lines, playtest) : valueList(watched),
  );
}

function valueList({ expression, values = [], changes }: Watched): HTMLElement {
  const valueView = ([frame, value]: [number, unknown]): HTMLElement =>
    element('span', 'item', element('span', 'frame', `frame ${frame}`), element('span', 'path', valueText(value)));
  const rest =
    changes > values.length && element('p', 'cause', `and ${counted(changes - values.length, 'more change')}`);
  return element('figure', '', element('figcaption', 'path', expression), shortList(values, 5, valueView), rest);
}

function plot({ expression }: Watched, lines: Point[][], { frames, steps, failure }: Playtest): HTMLElement {
  const numbers = lines.flat().flatMap(([, value]) => value ?? []);
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const x = (frame: number): number => (frame / Math.max(1, frames)) * box.width;
  const y = (value: number): number => (high === low ? 0.5 : (high - value) / (high - low)) * box.height;
  const course = (points: Point[]): string =>
    points
      .map(([frame, value], index) => {
        if (value === null) return '';
        const joins = typeof points[index - 1]?.[1] === 'number';
        return `${joins ? 'V' : `M${x(frame)} `}${y(value)}H${x(points[index + 1]?.[0] ?? frames)}`;
      })
      .join('');
  const rule = (frame: number, kind: string): SVGElement =>
    svg('path', { class: kind, d: `M${x(frame)} 0V${box.height}` });
  const label = `${expression}, between ${low} and ${high} over ${counted(frames, 'frame')}`;
  const picture = svg('svg', {
    viewBox: `0 0 ${box.width} ${box.height}`,
    preserveAspectRatio: 'none',
    role: 'img',
    'aria-label': label,
  });
  picture.append(
    ...steps.map(({ frame }) => rule(frame, 'boundary')),
    ...(failure ? [rule(failure.frame, 'failure')] : []),
    ...lines.map((points, part) => svg('path', { class: `series part${part}`, d: course(points) })),
  );
  const legend = lines.map((points, part) =>
    element('span', `part${part}`, `${lines.length > 1 ? partNames[part] : 'ends at'} ${points.at(-1)?.[1] ?? 'none'}`),
  );
  const axis = (kind: string, ...ends: string[]): HTMLElement =>
    element('div', kind, ...ends.map((end) => element('span', '', end)));
  return element(
    'figure',
    '',
    element('figcaption', 'path', expression, ...legend),
    element(
      'div',
      'plot',
      axis('values', ...new Set([String(high), String(low)])),
      picture,
      axis('frames', 'frame 0', `frame ${frames}`),
    ),
  );
}

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
