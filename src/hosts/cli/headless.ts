import path from 'node:path';
import type { Job } from '../../headless/jobs.js';
import type { RunOptions } from '../../headless/run.js';
import type { Envelope } from '../../queue/envelope.js';
import { withSession } from './session.js';
import { listFlag, textFlag, UsageError, type Invocation, type Subcommand } from './subcommand.js';
import { scriptParams } from './tasks.js';

export const headless: Subcommand = {
  summary: 'with Unity closed: start it in batch mode, test, run a C# file or build, and quit',
  args: ['<test|run|build|stop>', '[file]'],
  flags: {
    mode: { value: 'NAME', summary: 'test: EditMode, the default, or PlayMode' },
    filter: { value: 'REGEX', summary: 'test: only those whose full name matches' },
    categories: { value: 'A,B', summary: 'test: only these categories' },
    assemblies: { value: 'A,B', summary: 'test: only these assemblies' },
    output: { value: 'PATH', summary: "test: the file for NUnit XML; build: the player's file or folder" },
    args: { value: 'JSON', summary: "run: values for the script's parameters, by name" },
    'max-bytes': { value: 'N', summary: 'run: cut the result at N bytes instead of 16000' },
    save: { summary: 'run: save the changed scenes if the script succeeds' },
    target: { value: 'NAME', summary: 'build: such as StandaloneWindows64; by default the active one' },
    scenes: { value: 'A,B', summary: "build: by default Build Settings' list" },
    development: { summary: 'build: make a development build' },
    'timeout-ms': { value: 'N', summary: 'end Unity after N ms instead of 3600000' },
    'unity-path': { value: 'FILE', summary: "the Editor to start, in place of Unity Hub's" },
    'no-graphics': { summary: 'for a machine without a graphics device' },
    ndjson: { summary: 'print progress and then the envelope, one JSON object a line' },
  },
  run,
  exitCodes: {
    tests_failed: 4,
    compile_error: 5,
    no_license: 6,
    editor_exited: 7,
    timeout: 8,
    build_failed: 9,
    already_open: 10,
    cancelled: 130,
  },
};

const ownFlags: Record<string, string[]> = {
  test: ['mode', 'filter', 'categories', 'assemblies', 'output'],
  run: ['args', 'max-bytes', 'save'],
  build: ['target', 'scenes', 'development', 'output'],
  stop: [],
};

async function run(invocation: Invocation): Promise<Envelope> {
  const action = actionOf(invocation);
  return inBatchMode(invocation, action === 'stop' ? action : () => jobOf(action, invocation));
}

export async function inBatchMode(invocation: Invocation, job: 'stop' | (() => Job | Promise<Job>)): Promise<Envelope> {
  const { flags } = invocation;
  const { runHeadless, stopHeadless } = await import('../../headless/run.js');
  const { findProject } = await import('../../editor/project.js');
  const { notAProject } = await import('../../editor/routing.js');
  return withSession(invocation, (session, where, options) =>
    session.inProject(where, 'headless', async (project) => {
      if (!findProject(project)) throw new UsageError(notAProject(project).message);
      if (job === 'stop') return stopHeadless(project);
      const told = flags.ndjson ? progressAsJson() : { onNotice: session.host.onNotice };
      const noGraphics = flags['no-graphics'] === true;
      return runHeadless(session, project, await job(), { ...options, ...told, noGraphics });
    }),
  );
}

function actionOf({ args: [action = '', file], flags }: Invocation): string {
  if (!Object.hasOwn(ownFlags, action) || (action === 'run') !== (file !== undefined))
    throw new UsageError('Usage: unity-bridge headless test | run <file> | build | stop.');
  const foreign = Object.values(ownFlags)
    .flat()
    .find((flag) => flag in flags && !ownFlags[action]?.includes(flag));
  if (foreign) throw new UsageError(`"headless ${action}" takes no --${foreign}.`);
  return action;
}

async function jobOf(action: string, invocation: Invocation): Promise<Job> {
  const { buildJob, scriptJob, testJob } = await import('../../headless/jobs.js');
  const { args, flags } = invocation;
  const [mode, target, output] = ['mode', 'target', 'output'].map((name) => textFlag(invocation, name));
  const [categories, assemblies, scenes] = ['categories', 'assemblies', 'scenes'].map((name) =>
    listFlag(invocation, name),
  );
  const file = output && path.resolve(output);
  if (mode !== undefined && !/^(edit|play)mode$/i.test(mode))
    throw new UsageError(`--mode takes EditMode or PlayMode, not '${mode}'.`);
  if (target !== undefined && !/^\w+$/.test(target))
    throw new UsageError(`--target takes a name such as StandaloneWindows64, not '${target}'.`);
  if (action === 'test') return testJob({ mode, filter: flags.filter, categories, assemblies }, file);
  if (action === 'build') return buildJob({ target, development: flags.development, outputPath: file, scenes });
  const params = await scriptParams(invocation, args[1] ?? '').catch((error: Error) => {
    throw new UsageError(error.message);
  });
  return scriptJob(params, { save: flags.save === true });
}

function progressAsJson(): RunOptions {
  let last = '';
  const print = (event: object): void => {
    const line = JSON.stringify({ type: 'progress', ...event });
    if (line !== last) console.log((last = line));
  };
  return { onNotice: (message) => print({ message }), onProgress: ({ progress }) => progress && print(progress) };
}
