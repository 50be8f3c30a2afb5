import path from 'node:path';
import fs from 'fs-extra';
import { failure, withFacts, type Envelope } from '../queue/envelope.js';
import { layoutOf } from '../queue/layout.js';
import { clearReport, nunitXml, type TestNode } from './nunit.js';

export type Call = (command: string, params?: object) => Promise<Envelope>;

/** What a headless Editor is started for. */
export interface Job {
  command: string;
  /** More of Unity's command line. */
  unityArgs?: string[];
  work: (call: Call, project: string) => Promise<Envelope>;
}

/** Fails unless tests ran and all passed. `xml` is the file for the NUnit report. */
export function testJob(params: object, xml?: string): Job {
  if (xml) clearReport(xml);
  return {
    command: 'run_tests',
    async work(call, project) {
      const answer = await call('run_tests', params);
      if (!answer.ok) return answer;
      const tree = path.join(layoutOf(project).root, 'TestResults.json');
      if (xml) await fs.writeFile(xml, nunitXml((await fs.readJson(tree)) as TestNode));
      return withFacts(judged(answer), { xml });
    },
  };
}

/** In CI, a filter or a name that matches nothing must not pass either. */
function judged(answer: Envelope & { ok: true }): Envelope {
  const { result, ...rest } = answer;
  const { outcome, note, ...counts } = result;
  if (outcome === 'passed' && !counts.unmatched) return answer;
  const cause =
    outcome === 'failed'
      ? { code: 'tests_failed', message: `${String(counts.failed)} of ${String(counts.total)} tests failed.` }
      : { code: 'no_tests', message: String(note) };
  return { ...rest, ok: false, error: { ...cause, ...counts } };
}

export function scriptJob(params: object, { save = false }): Job {
  return {
    command: 'run_script',
    async work(call) {
      const answer = await call('run_script', params);
      if (!answer.ok || !save) return answer;
      const saved = await saveAll(call);
      if (saved.ok) return answer;
      return failure(answer, { ...saved.error, message: `The script ran, but saving failed. ${saved.error.message}` });
    },
  };
}

/** A scene that seems clean is written too, for changes that nobody sees, unless its file has changed on disk. */
async function saveAll(call: Call): Promise<Envelope> {
  const listed = await call('list_scenes');
  if (!listed.ok) return listed;
  for (const { path: file, isDirty, isLoaded } of listed.result.open as Record<string, unknown>[]) {
    const saved = isLoaded && (file || isDirty) ? await call('save_scene', { scene: file || 'Untitled' }) : listed;
    if (!saved.ok && (isDirty || saved.error.code !== 'file_changed')) return saved;
  }
  const closed = listed.result.openPrefab ? await call('close_prefab') : listed;
  return closed.ok ? call('save_assets') : closed;
}

export function buildJob(params: { target?: string; [name: string]: unknown }): Job {
  return {
    command: 'build',
    // Editor scripts, build hooks among them, are compiled for the platform that Unity starts with.
    unityArgs: params.target ? ['-buildTarget', params.target] : [],
    work: (call) => call('build', params),
  };
}
