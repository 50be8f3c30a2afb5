import type { Change, PropertyChange } from './change.js';
import { plainProperty, valueText } from './values.js';

/** One statement about a change. Terminals, Markdown and the report differ only in how they dress its parts. */
export interface Line {
  kind: Change['kind'];
  /** Such as "added". A changed value has none. */
  verb?: string;
  subject: string;
  before?: string;
  after?: string;
  remark?: string;
}

export interface Section {
  /** Undefined for the files themselves, and for objects whose file is unknown. */
  file?: string;
  lines: Line[];
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function linesOf(change: Change): Line[] {
  const { kind, properties = [], propertiesOmitted } = change;
  const subject = subjectOf(change);
  const values = properties.map((property) => valueLine(subject, property));
  if (propertiesOmitted) values.push({ kind, subject, remark: `${counted(propertiesOmitted, 'more value')} changed` });
  return kind === 'modified' && values.length > 0 ? values : [eventLine(change, subject), ...values];
}

/** The changes under their files, in the order in which those first appear. */
export function sectionsOf(changes: Change[]): Section[] {
  const sections = new Map<string | undefined, Section>();
  for (const change of changes) {
    const section = sections.get(change.file) ?? { file: change.file, lines: [] };
    sections.set(change.file, section);
    for (const line of linesOf(change)) section.lines.push(line);
  }
  return [...sections.values()];
}

/** `quote` dresses whatever comes from the project. */
export function lineText({ verb, subject, before, after, remark }: Line, quote = (text: string) => text): string {
  const head = [verb, quote(subject)].filter(Boolean).join(' ');
  const values = [before, after].flatMap((side) => (side === undefined ? [] : quote(side))).join(' → ');
  return `${head}${values && `${verb ? ' →' : ':'} ${values}`}${remark ? ` (${quote(remark)})` : ''}`;
}

function subjectOf({ path, type }: Change): string {
  const isPart = type !== undefined && type !== 'GameObject' && type !== path;
  return [path, isPart && type].filter(Boolean).join(' / ') || 'an unnamed object';
}

function valueLine(owner: string, { name, before, after, override }: PropertyChange): Line {
  return {
    kind: 'modified',
    subject: name ? `${owner} / ${plainProperty(name)}` : owner,
    before: valueText(before),
    after: valueText(after),
    remark: override && { set: 'override', removed: 'override removed' }[override],
  };
}

function eventLine(change: Change, subject: string): Line {
  const { kind, id, type, from, path, prefab, components, descendants, note } = change;
  if (from !== undefined) {
    const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);
    const isRenamed = kind === 'renamed' || (id === undefined && folderOf(from) === folderOf(path));
    return { kind, verb: isRenamed ? 'renamed' : 'moved', subject: from, after: path, remark: note };
  }
  const isPart = id !== undefined && type !== undefined && type !== 'GameObject';
  const verbs = { created: isPart ? 'added' : 'created', deleted: isPart ? 'removed' : 'deleted', modified: 'changed' };
  const remarks = [
    prefab && `from ${prefab}`,
    components?.join(', '),
    descendants && `${counted(descendants, 'object')} inside`,
    note,
  ];
  return {
    kind,
    verb: { ...verbs, moved: 'moved', renamed: 'renamed' }[kind],
    subject,
    remark: remarks.filter(Boolean).join('; ') || undefined,
  };
}
