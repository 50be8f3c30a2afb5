import { withSession } from './session.js';
import { blamingUsage, numberFlag, type Subcommand } from './subcommand.js';

interface Usage {
  kind: string;
  file: string;
  line: number;
  object?: string;
  property?: string;
  code?: string;
  override?: boolean;
  of?: string;
  byName?: boolean;
  ifRenamed?: string;
}

export interface Orphan {
  name?: string;
  message: string;
  count: number;
  usages?: Usage[];
}

interface Usages {
  name: string;
  declared?: string[];
  ifRenamed: Record<keyof typeof headings, number>;
  usages: Usage[];
  next?: number;
  notSearched?: string[];
  notes?: string[];
}

const headings = {
  silent: 'A rename would break silently',
  error: 'The compiler would report',
  safe: 'A rename would not touch',
};

function usageLine({ kind, file, line, object, property, code, override, of, byName }: Usage): string {
  const remarks = [override && 'an override', of, byName && 'by name only'].filter(Boolean).join(', ');
  return [' ', `${file}:${line}:`, kind, object, property, code, remarks && `(${remarks})`].filter(Boolean).join(' ');
}

export const orphanLines = ({ name, message, count, usages = [] }: Orphan): string[] => [
  `warning: ${name ? `${name}: ` : ''}${message}`,
  ...usages.map(usageLine),
  ...(name && count > usages.length ? [`  and ${count - usages.length} more`] : []),
];

export const usages: Subcommand = {
  summary: 'list the uses of a type or member in code, scenes, prefabs and assets, with or without an open Editor',
  args: ['<name>'],
  flags: {
    limit: { value: 'N', summary: 'list N uses instead of 30' },
    cursor: { value: 'N', summary: 'skip the first N uses' },
    'timeout-ms': { value: 'N', summary: 'give up after N ms' },
  },
  async run(invocation) {
    const [name] = invocation.args;
    const params = { name, limit: numberFlag(invocation, 'limit'), cursor: numberFlag(invocation, 'cursor') };
    return blamingUsage(
      await withSession(invocation, (session, where, options) => session.call(where, 'find_usages', params, options)),
    );
  },
  show(result) {
    const {
      name,
      declared = [],
      ifRenamed,
      usages: page,
      next,
      notSearched = [],
      notes = [],
    } = result as unknown as Usages;
    const groups = (Object.keys(headings) as (keyof typeof headings)[]).filter((outcome) => ifRenamed[outcome] > 0);
    return [
      [name, ...declared].join(' '),
      ...groups.flatMap((outcome) => [
        `${headings[outcome]}: ${ifRenamed[outcome]}`,
        ...page.filter((usage) => usage.ifRenamed === outcome).map(usageLine),
      ]),
      ...(groups.length === 0 ? ['No use was found.'] : []),
      ...(next === undefined ? [] : [`There are more: pass --cursor ${next}.`]),
      ...notSearched.map((line) => `not searched: ${line}`),
      ...notes,
    ].join('\n');
  },
};
