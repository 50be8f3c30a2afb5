import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';
import { playtestEnding, readPlaytestFile, type PlaytestFile } from '../history/playtest-file.js';
import { failureText, type Played } from '../history/wording.js';
import { failure, success, type Envelope, type TaskError } from '../queue/envelope.js';
import { Refusal } from '../queue/refusal.js';
import type { Call, Job } from './jobs.js';
import { clearReport, nunitXml, type TestNode } from './nunit.js';

const name = { id: '', command: 'playtest' };
const faultsOfAFile = [
  'invalid_param',
  'missing_param',
  'not_found',
  'ambiguous_target',
  'too_large',
  'runtime_error',
  'unsupported',
];

export interface PlaytestOptions {
  /** The file for the NUnit report. */
  xml?: string;
  gif?: boolean;
  onNotice?: (text: string) => void;
}

interface Test extends PlaytestFile {
  file: string;
}

interface Run {
  file: string;
  answer: Envelope;
  start: Date;
  end: Date;
}

/** Plays each file from Edit mode, and fails unless all pass. A folder stands for the playtest files in it. */
export function playtestJob(paths: string[], { xml, gif, onNotice }: PlaytestOptions): Job {
  if (xml) clearReport(xml);
  const tests = [...new Set(paths.flatMap(filesIn))].map((file): Test => ({ ...readPlaytestFile(file), file }));
  // Those that name no scenes are meant for the ones that are open now.
  tests.sort((a, b) => Number(!!a.scenes) - Number(!!b.scenes));
  return {
    command: name.command,
    async work(call, project) {
      const [status, listed] = [await call('status'), await call('list_scenes')];
      if (!listed.ok) return listed;
      if (status.ok && status.result.isPlaying)
        return failure(name, {
          code: 'invalid_state',
          message: 'Playtest files start from Edit mode. Exit Play mode first.',
        });
      const stage = new Stage(call, listed.result.open as OpenScene[]);
      const runs: Run[] = [];
      try {
        for (const { file, scenes, ...params } of tests) {
          const start = new Date();
          const answer =
            (await stage.show(scenes)) ?? (await call('playtest', { ...params, ...(gif && { gif }), stay: false }));
          if (!answer.ok && !isFaultOfFile(answer.error)) return { ...answer, error: { ...answer.error, file } };
          runs.push({ file, answer, start, end: new Date() });
          onNotice?.(`${whyFailed(answer) ? 'FAILED' : 'passed'}  ${file}`);
        }
      } finally {
        await stage.putBack();
      }
      if (xml) await fs.writeFile(xml, nunitXml(treeOf(runs, project)));
      return judged(runs, xml);
    },
  };
}

function filesIn(given: string): string[] {
  if (!attempt(() => fs.statSync(given))?.isDirectory()) return [path.normalize(given)];
  const names = fs
    .readdirSync(given, { recursive: true, encoding: 'utf8' })
    .filter((each) => playtestEnding.test(each));
  if (names.length === 0) throw new Refusal('no_tests', `${given} holds no *.playtest.json file.`);
  return names.sort().map((each) => path.join(given, each));
}

/** Such a file fails, and the others still run. Any other error would meet them all. */
function isFaultOfFile({ code, diagnostics, projectErrors, frames }: TaskError): boolean {
  if (code === 'compile_error') return !projectErrors && /^(steps|watch)\[/.test(diagnostics?.[0]?.file ?? '');
  return faultsOfAFile.includes(code) || (code === 'interrupted' && frames !== undefined);
}

type OpenScene = { path?: string; isActive: boolean; isLoaded: boolean };

/** Opens each playtest's scenes, and at the end those that were open before. */
class Stage {
  private readonly original: string[];
  private shown: string[];

  constructor(
    private readonly call: Call,
    open: OpenScene[],
  ) {
    const loaded = open.filter(({ isLoaded }) => isLoaded).sort((a, b) => Number(b.isActive) - Number(a.isActive));
    this.original = this.shown = loaded.map((scene) => scene.path ?? '');
  }

  /** Gives the answer that kept it from doing so. */
  async show(scenes: string[] | undefined): Promise<Envelope | undefined> {
    if (!scenes || isDeepStrictEqual(scenes, this.shown)) return undefined;
    for (const [index, scene] of scenes.entries()) {
      const opened = await this.call('open_scene', { path: scene, additive: index > 0 });
      if (!opened.ok) return opened;
      this.shown = scenes.slice(0, index + 1);
    }
    return undefined;
  }

  async putBack(): Promise<void> {
    if (this.original.every(Boolean)) await this.show(this.original);
  }
}

function whyFailed(answer: Envelope): string | undefined {
  if (answer.ok) return failureText(answer.result as Played);
  const { code, message, diagnostics } = answer.error;
  return diagnostics?.map((each) => `${each.file}: ${each.code}: ${each.message}`).join('\n') ?? `${code}: ${message}`;
}

function judged(runs: Run[], xml?: string): Envelope {
  const playtests = runs.map(({ file, answer }) => {
    const { frames, sheet, gif, notes } = (answer.ok ? answer.result : {}) as Partial<Played>;
    const message = whyFailed(answer);
    return {
      file,
      outcome: message ? 'failed' : 'passed',
      id: answer.id,
      frames,
      message,
      sheet: sheet?.path,
      gif,
      notes,
    };
  });
  const failed = playtests.filter(({ message }) => message).length;
  const counts = { total: runs.length, passed: runs.length - failed, failed, playtests, xml };
  if (failed === 0) return success(name, { outcome: 'passed', ...counts });
  return failure(name, { code: 'tests_failed', message: `${failed} of ${runs.length} playtests failed.`, ...counts });
}

function treeOf(runs: Run[], project: string): TestNode {
  const tests = runs.map(({ file, answer, start, end }): TestNode => {
    const { steps = [], failure: cause, sheet, gif, notes = [] } = (answer.ok ? answer.result : {}) as Partial<Played>;
    const message = whyFailed(answer);
    const logs = (answer.logs ?? []).map((log) => `${log.type}: ${log.message}`);
    const title = path.relative(project, file).replaceAll('\\', '/');
    return {
      name: path.basename(file).replace(/(\.playtest)?\.json$/i, ''),
      fullName: title,
      status: message ? 'Failed' : 'Passed',
      label: !answer.ok || cause?.file ? 'Error' : undefined,
      start: start.toISOString(),
      end: end.toISOString(),
      seconds: (end.getTime() - start.getTime()) / 1000,
      categories: ['Playtest'],
      message,
      stack: cause?.stack,
      output: [...steps.map(({ step, frame }) => `frame ${frame}: ${step}`), ...notes, ...logs].join('\n'),
      attachments: [sheet?.path ?? [], gif ?? []].flat(),
    };
  });
  const suite = (type: TestNode['type'], title: string, children: TestNode[]): TestNode => ({
    type,
    name: title,
    fullName: title,
    status: tests.some(({ status }) => status === 'Failed') ? 'Failed' : 'Passed',
    message: tests.some(({ message }) => message) ? 'One or more playtests failed.' : undefined,
    start: tests[0]?.start ?? '',
    end: tests.at(-1)?.end ?? '',
    seconds: tests.reduce((sum, { seconds }) => sum + seconds, 0),
    children,
  });
  const fixture = suite('TestFixture', 'Playtests', tests);
  return suite('TestSuite', path.basename(project), [suite('Assembly', 'Playtests', [fixture])]);
}
