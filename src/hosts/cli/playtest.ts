import path from 'node:path';
import type { Call } from '../../headless/jobs.js';
import type { Envelope } from '../../queue/envelope.js';
import { headless, inBatchMode } from './headless.js';
import { remark } from './output.js';
import { withSession } from './session.js';
import { textFlag, UsageError, type Invocation, type Subcommand } from './subcommand.js';

const batchFlags = ['unity-path', 'no-graphics'];

export const playtest: Subcommand = {
  summary: 'run *.playtest.json files, or the folders that hold them, as tests',
  args: ['<file...>'],
  flags: {
    output: { value: 'FILE', summary: 'write NUnit XML' },
    gif: { summary: 'make an animated GIF of each run' },
    headless: { summary: 'with Unity closed: start it in batch mode, and quit at the end' },
    'timeout-ms': { value: 'N', summary: 'stop each playtest after N ms; headless: end Unity after N ms in all' },
    'unity-path': { value: 'FILE', summary: "headless: the Editor to start, in place of Unity Hub's" },
    'no-graphics': { summary: 'headless: for a machine without a graphics device' },
  },
  notes: ['"history export ID --out Jump.playtest.json" makes such a file of an earlier playtest.'],
  run,
  exitCodes: headless.exitCodes,
};

type Line = { file: string; message?: string; sheet?: string; gif?: string; notes?: string[] };

async function run(invocation: Invocation): Promise<Envelope> {
  const { args, flags } = invocation;
  const stray = !flags.headless && batchFlags.find((flag) => flag in flags);
  if (stray) throw new UsageError(`--${stray} goes with --headless.`);
  const { playtestJob } = await import('../../headless/playtests.js');
  const output = textFlag(invocation, 'output');
  const xml = output === undefined ? undefined : path.resolve(output);
  const job = playtestJob(args, { xml, gif: flags.gif === true, onNotice: flags.json ? undefined : remark });
  const answer = flags.headless
    ? await inBatchMode(invocation, () => job)
    : await withSession(invocation, (session, where, options) =>
        session.inProject(where, job.command, (projectPath) => {
          // Nobody could come back to a job of several calls. Ctrl+C stops the playtest, but not the tidying up.
          const call: Call = (command, params) =>
            session.call(
              { projectPath },
              command,
              params,
              command === job.command ? { ...options, waitMs: undefined } : {},
            );
          return job.work(call, projectPath);
        }),
      );
  return flags.json ? answer : forPeople(answer);
}

function forPeople(answer: Envelope): Envelope {
  const { playtests, total } = (answer.ok ? answer.result : answer.error) as { playtests?: Line[]; total?: number };
  for (const { file, message, sheet, gif, notes = [] } of playtests ?? []) {
    const facts = [message, sheet, gif, ...notes].filter(Boolean);
    if (facts.length > 0) remark([file, ...facts].join('\n').replaceAll('\n', '\n  '));
  }
  if (answer.ok) return { ...answer, result: { value: `${total} of ${total} playtests passed.` } };
  const { code, message } = answer.error;
  if (code === 'no_editor') remark('With Unity closed, add --headless.');
  return playtests ? { ...answer, error: { code, message } } : answer;
}
