import path from 'node:path';
import fs from 'fs-extra';
import { runHeadless, stopHeadless, withFacts } from '../../editor/headless.js';
import { findProject } from '../../editor/project.js';
import { namedProject, notAProject } from '../../editor/routing.js';
import type { RunningTask } from '../../queue/editor-record.js';
import { failure, type Envelope } from '../../queue/envelope.js';
import { messageOf } from '../../common/files.js';
import { layoutOf } from '../../queue/layout.js';
import { readTaskText } from '../../scripts/script-file.js';
import { withRouter } from './connection.js';
import { progressPrinter, remark } from './output.js';
import { UsageError, type Invocation } from './subcommand.js';
import { scriptOptions } from './tasks.js';

type Call = (command: string, params?: Record<string, unknown>) => Promise<Envelope>;

interface Plan {
  command: string;
  unityArgs?: string[];
  work: (call: Call) => Promise<Envelope>;
}

const defaultTimeoutMs = 3_600_000;

const ownFlags: Record<string, string[]> = {
  test: ['mode', 'filter', 'categories', 'assemblies', 'output'],
  run: ['args', 'max-bytes', 'save'],
  build: ['target', 'scenes', 'development', 'output'],
  stop: [],
};

export async function headless(invocation: Invocation): Promise<Envelope> {
  const { flags } = invocation;
  const action = actionOf(invocation);
  const project = namedProject({ projectPath: flags.project as string | undefined, cwd: process.cwd() }, '');
  if (!project || !findProject(project)) throw new UsageError(notAProject(project ?? 'The working directory').message);
  if (action === 'stop') return stopHeadless(project);

  const { command, unityArgs = [], work } = { test, run, build }[action](invocation, project);
  const { onNotice, onProgress } = reporterFor(invocation);
  return withRouter(invocation, (router, where, { timeoutMs = defaultTimeoutMs, signal }) =>
    runHeadless(project, {
      ...router.config,
      command,
      timeoutMs,
      signal,
      onNotice,
      args: [...unityArgs, ...(flags['no-graphics'] ? ['-nographics'] : [])],
      work: (msLeft) =>
        work((name, params) =>
          router.use(where, name, (bridge) => bridge.call(name, params, { timeoutMs: msLeft(), signal, onProgress })),
        ),
    }),
  );
}

function actionOf({ args: [action = '', file], flags }: Invocation): 'test' | 'run' | 'build' | 'stop' {
  if (!Object.hasOwn(ownFlags, action) || (action === 'run') !== (file !== undefined))
    throw new UsageError('Usage: unity-bridge headless test | run <file> | build | stop.');
  const foreign = Object.values(ownFlags)
    .flat()
    .find((flag) => flag in flags && !ownFlags[action]?.includes(flag));
  if (foreign) throw new UsageError(`"headless ${action}" takes no --${foreign}.`);
  return action as ReturnType<typeof actionOf>;
}

function test({ flags }: Invocation, project: string): Plan {
  const { mode, filter } = flags;
  if (mode !== undefined && !/^(edit|play)mode$/i.test(String(mode)))
    throw new UsageError(`--mode takes EditMode or PlayMode, not '${mode}'.`);
  const params = { mode, filter, categories: listOf(flags.categories), assemblies: listOf(flags.assemblies) };
  const xml = typeof flags.output === 'string' ? path.resolve(flags.output) : undefined;
  if (xml) clearReport(xml);
  return {
    command: 'run_tests',
    async work(call) {
      const answer = await call('run_tests', params);
      if (!answer.ok) return answer;
      if (xml) await fs.copyFile(path.join(layoutOf(project).root, 'TestResults.xml'), xml);
      return withFacts(judged(answer), { xml });
    },
  };
}

/** An earlier run's report must not pass for that of a run that crashed. */
function clearReport(file: string): void {
  if (!/\.xml$/i.test(file)) throw new UsageError('--output must name an .xml file.');
  try {
    fs.outputFileSync(file, '');
    fs.unlinkSync(file);
  } catch (error) {
    throw new UsageError(`--output cannot be written: ${messageOf(error)}. Choose another file.`);
  }
}

/** In CI, a filter that matches nothing must not pass either. */
function judged(answer: Envelope & { ok: true }): Envelope {
  const { result, ...rest } = answer;
  const { outcome, note, ...counts } = result;
  if (outcome === 'passed') return answer;
  const cause =
    outcome === 'failed'
      ? { code: 'tests_failed', message: `${String(counts.failed)} of ${String(counts.total)} tests failed.` }
      : { code: 'no_tests', message: String(note) };
  return { ...rest, ok: false, error: { ...cause, ...counts } };
}

function run(invocation: Invocation): Plan {
  const [, file = ''] = invocation.args;
  const source = readTaskText(file === '-' ? 0 : file);
  if (typeof source !== 'string') throw new UsageError(source.message);
  const params = { source, file: file === '-' ? undefined : path.basename(file), ...scriptOptions(invocation) };
  return {
    command: 'run_script',
    async work(call) {
      const answer = await call('run_script', params);
      if (!answer.ok || !invocation.flags.save) return answer;
      const saved = await saveAll(call);
      if (saved.ok) return answer;
      return failure(answer, { ...saved.error, message: `The script ran, but saving failed. ${saved.error.message}` });
    },
  };
}

/** Scripts often change a scene without marking it, so only an untitled one has to be marked. */
async function saveAll(call: Call): Promise<Envelope> {
  const listed = await call('list_scenes');
  if (!listed.ok) return listed;
  for (const { path: file, isDirty, isLoaded } of listed.result.open as Record<string, unknown>[]) {
    const saved = isLoaded && (file || isDirty) ? await call('save_scene', { scene: file || 'Untitled' }) : listed;
    if (!saved.ok) return saved;
  }
  const closed = listed.result.openPrefab ? await call('close_prefab') : listed;
  return closed.ok ? call('save_assets') : closed;
}

function build({ flags }: Invocation): Plan {
  const { target, development, output } = flags;
  if (target !== undefined && !/^\w+$/.test(String(target)))
    throw new UsageError(`--target takes a name such as StandaloneWindows64, not '${target}'.`);
  const outputPath = typeof output === 'string' ? path.resolve(output) : undefined;
  return {
    command: 'build',
    // Editor scripts, build hooks among them, are compiled for the platform that Unity starts with.
    unityArgs: target ? ['-buildTarget', String(target)] : [],
    work: (call) => call('build', { target, development, outputPath, scenes: listOf(flags.scenes) }),
  };
}

function listOf(flag: Invocation['flags'][string]): string[] | undefined {
  return typeof flag === 'string' ? flag.split(',').map((item) => item.trim()) : undefined;
}

function reporterFor({ flags }: Invocation): {
  onNotice?: (text: string) => void;
  onProgress?: (task: RunningTask) => void;
} {
  if (!flags.ndjson) return flags.json ? {} : { onNotice: remark, onProgress: progressPrinter() };
  let last = '';
  const print = (event: object): void => {
    const line = JSON.stringify({ type: 'progress', ...event });
    if (line !== last) console.log((last = line));
  };
  return { onNotice: (message) => print({ message }), onProgress: ({ progress }) => progress && print(progress) };
}
