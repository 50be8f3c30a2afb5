import path from 'node:path';
import { findProject } from '../../editor/project.js';
import { diagnosticLines } from '../../history/wording.js';
import type { Diagnostic } from '../../queue/envelope.js';
import { withSession } from './session.js';
import { blamingUsage, numberFlag, type Subcommand } from './subcommand.js';
import { orphanLines, type Orphan } from './usages.js';

const remarks = {
  blocked: 'blocked by these errors',
  notChecked: 'not checked',
  inexact: 'not exact',
  notRun: 'not run',
};

/** A shell's path starts at the working directory. What is not there is taken to start at the project. */
function fromProject(given: string): string {
  const project = findProject(given);
  return project ? path.relative(project, given) || '.' : given;
}

export const check: Subcommand = {
  summary: "show the compile errors of the project's .cs files, with or without an open Editor",
  args: ['[path...]'],
  flags: {
    player: { summary: 'compile as for a build of the active platform' },
    quick: { summary: 'take the quick answer, which can miss rare errors' },
    'max-errors': { value: 'N', summary: 'list N errors instead of 20' },
    'timeout-ms': { value: 'N', summary: 'give up after N ms' },
  },
  notes: ['It imports and reloads nothing. The exit code is 1 if there are errors, or if a path was not checked.'],
  async run(invocation) {
    const { args, flags } = invocation;
    const params = {
      paths: args.length > 0 ? args.map(fromProject) : undefined,
      target: flags.player ? 'player' : 'editor',
      exact: !flags.quick,
      maxErrors: numberFlag(invocation, 'max-errors'),
    };
    return blamingUsage(
      await withSession(invocation, (session, where, options) => session.call(where, 'check_code', params, options)),
    );
  },
  show: (result) =>
    [
      ...diagnosticLines(result.errors as Diagnostic[]),
      ...(result.omitted ? [`and ${Number(result.omitted)} more`] : []),
      ...((result.warnings ?? []) as Orphan[]).flatMap(orphanLines),
      ...Object.entries(remarks).flatMap(([name, label]) =>
        ((result[name] ?? []) as string[]).map((line) => `${label}: ${line}`),
      ),
      String(result.outcome).replace('_', ' '),
    ].join('\n'),
  fails: ({ outcome }) => outcome === 'failed' || outcome === 'not_checked',
};
