import type { Change } from '../../changes/change.js';
import { sectionsOf, type Line } from '../../changes/view.js';
import { element, shortList } from './dom.js';

export function lineView({ kind, verb, subject, before, after, remark }: Line): HTMLElement {
  const label = element('span', 'kind', verb ?? 'set');
  label.dataset.kind = kind;
  const values = [
    before !== undefined && ': ',
    before !== undefined && element('span', 'before', before),
    after !== undefined && ' → ',
    after !== undefined && element('span', 'after', after),
  ];
  return element(
    'span',
    'item',
    label,
    element('span', 'path', subject, ...values, remark && element('span', 'muted', ` (${remark})`)),
  );
}

export function changesView(changes: Change[]): HTMLElement[] {
  return sectionsOf(changes).map(({ file, lines }) =>
    element('div', '', file && element('p', 'section', file), shortList(lines, 20, lineView)),
  );
}
