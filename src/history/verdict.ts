import type { Diagnostic, Envelope } from '../queue/envelope.js';
import { stepsOf, type Step } from './steps.js';
import { counted, failureText, type Played } from './wording.js';

/** What a test run, a playtest, a compilation or a batch found. Their calls succeed whatever they find. */
export interface Verdict {
  /** Only if it is bad news. */
  code?: string;
  /** A few words, for a list. */
  brief: string;
  /** The first cause. */
  cause?: string;
}

const testCommands = ['run_tests', 'playtest'];

/** Of a call that succeeded: its first bad verdict, or else its first. */
export function verdictOf(envelope: Envelope | undefined): Verdict | undefined {
  if (!envelope?.ok) return undefined;
  const steps = stepsOf(envelope);
  const { failed, executed } = envelope.result;
  if (envelope.command === 'batch' && typeof failed === 'number' && failed > 0) {
    const brief = `${failed} of ${counted(failed + Number(executed), 'step')} failed`;
    const first = steps.find(({ error }) => error);
    return { code: 'step_failed', brief, cause: first && `${first.command}: ${String(first.error?.message)}` };
  }
  const verdicts = steps.flatMap((step) => verdictOfStep(step) ?? []);
  return verdicts.find(({ code }) => code) ?? verdicts[0];
}

export function isTest({ command, result }: Step): boolean {
  return testCommands.includes(command) && typeof result?.outcome === 'string';
}

export function verdictOfStep(step: Step): Verdict | undefined {
  const { command, result = {} } = step;
  const hasFailed = result.outcome === 'failed';
  if (result.compilation === 'failed' || (command === 'check_code' && hasFailed)) {
    const [first] = [result.diagnostics ?? result.errors ?? []].flat() as Diagnostic[];
    const cause = first && `${first.file}(${first.line},${first.column}): ${first.code}: ${first.message}`;
    return { code: 'compile_error', brief: 'compilation failed', cause };
  }
  if (!isTest(step)) return undefined;
  if (command === 'playtest') {
    const frames = counted(Number(result.frames), 'frame');
    if (!hasFailed) return { brief: `passed in ${frames}` };
    return { code: 'tests_failed', brief: `failed after ${frames}`, cause: failureText(result as Played) };
  }
  if (result.outcome === 'no_tests') return { brief: 'no test matched' };
  const of = `of ${counted(Number(result.total), 'test')}`;
  if (!hasFailed) return { brief: `${Number(result.passed)} ${of} passed` };
  const [first] = [result.failures ?? []].flat() as { name?: string; message?: string }[];
  const cause = first && [first.name, first.message].filter(Boolean).join(': ');
  return { code: 'tests_failed', brief: `${Number(result.failed)} ${of} failed`, cause };
}
