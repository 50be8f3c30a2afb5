import type { Bridge } from '../session/bridge.js';
import type { Envelope } from '../queue/envelope.js';
import { messageOf } from '../common/files.js';
import { selfTestOrigin } from '../history/params.js';
import type { Finding, Verdict } from './report.js';
import type { Run, Step } from './step.js';
import { beginning, ending, steps } from './steps.js';

export interface SelfTestOptions {
  /** Skips the remaining steps. The scratch scene is still removed. */
  signal?: AbortSignal;
  onStep?: (name: string) => void;
}

/** A large project takes minutes to compile and reload. */
const timeoutMs = 600_000;
const longestDetail = 600;
const editorLost = ['no_editor', 'editor_blocked', 'timeout'];

/** Tries every kind of command in a scratch scene, and takes that away again whatever happens. */
export async function runSelfTest(bridge: Bridge, { signal, onStep }: SelfTestOptions): Promise<Finding[]> {
  const findings: Finding[] = [];
  const ids = new Map<string, string>();
  const run: Run = { project: bridge.projectPath, idOf: (name) => ids.get(name) };
  const hasPassed = (name: string): boolean =>
    findings.some((each) => each.name === name && ['ok', 'note'].includes(each.outcome));
  const take = async (step: Step): Promise<Envelope | undefined> => {
    const name = nameOf(step);
    onStep?.(name);
    const started = performance.now();
    try {
      const params = typeof step.params === 'function' ? await step.params(run) : step.params;
      const answer = await bridge
        .withOrigin(selfTestOrigin)
        .call(step.command, params, { timeoutMs, dryRun: step.dryRun });
      ids.set(name, answer.id);
      findings.push({ name, ms: Math.round(performance.now() - started), ...judge(step, answer) });
      return answer;
    } catch (error) {
      findings.push({ name, outcome: 'fault', detail: messageOf(error) });
      return undefined;
    }
  };

  const begun = await take(beginning);
  if (!begun?.ok && begun?.error.ran !== 'maybe' && begun?.error.ran !== 'running') return findings;
  let isOver = !begun.ok;
  for (const step of steps) {
    const lacking = step.after && !hasPassed(step.after) ? `it needs ${step.after}` : undefined;
    const reason = isOver || signal?.aborted ? 'the test was stopped' : lacking;
    if (reason) findings.push({ name: nameOf(step), outcome: 'skipped', detail: reason });
    const answer = reason ? undefined : await take(step);
    if (answer?.ok === false && editorLost.includes(answer.error.code)) isOver = true;
  }
  for (const step of ending) await take(step);
  return findings;
}

function nameOf({ name, command, dryRun }: Step): string {
  return name ?? (dryRun ? `${command} (dry run)` : command);
}

function judge({ refusal, shows, lacks, lists, otherwise, excuses = [], fix }: Step, answer: Envelope): Verdict {
  const complaints = (answer.logs ?? [])
    .filter(({ type }) => type !== 'log')
    .map((log) => `${log.type}: ${log.message}`);
  const detail = (...lines: (string | undefined)[]): string =>
    [...lines, ...complaints].filter(Boolean).join('\n').slice(0, longestDetail);
  if (!answer.ok && answer.error.code !== refusal) {
    const { code, message, stack } = answer.error;
    if (excuses.includes(code)) return { outcome: 'skipped', detail: `${code}: ${message}`.slice(0, longestDetail) };
    return { outcome: 'fault', detail: detail(`${code}: ${message}`, stack), fix };
  }
  const result = JSON.stringify(lists ? (answer.changes ?? []) : answer.ok ? answer.result : answer.error);
  const expected = lists ?? shows;
  const missing = answer.ok && refusal ? refusal : expected && !result.includes(expected) ? expected : undefined;
  if (missing && otherwise) return { outcome: 'note', detail: detail(otherwise) };
  if (missing) return { outcome: 'fault', detail: detail(`expected ${missing} in ${result}`), fix };
  if (lacks && result.includes(lacks)) return { outcome: 'fault', detail: detail(`${lacks} in ${result}`), fix };
  return complaints.length > 0 && !refusal ? { outcome: 'note', detail: detail() } : { outcome: 'ok' };
}
