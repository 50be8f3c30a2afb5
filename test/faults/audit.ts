import path from 'node:path';
import fs from 'fs-extra';
import { readDiary, readLines, type Sent } from './diary.js';
import { clientNames } from './stage.js';

/** What a run left behind. It is read and judged without any code of the bridge. */
export interface Evidence {
  /** The keys of the tasks that ran, in the order in which they did. */
  ledger: string[];
  sent: Sent[];
  history: any[];
}

export function gather(project: string): Evidence {
  const history = path.join(project, 'Logs/DSHUnityBridge');
  const segments = fs.readdirSync(history).filter((name) => name.endsWith('.jsonl'));
  return {
    ledger: fs.readFileSync(path.join(project, 'ledger.txt'), 'utf8').split('\n').filter(Boolean),
    sent: clientNames.flatMap((name) => readDiary(project, name)),
    history: segments.sort().flatMap((name) => readLines(path.join(history, name))),
  };
}

export const outcomeOf = ({ error }: any) => (error ? [error.code, error.ran].filter(Boolean).join('/') : 'ok');

const isWithdrawal = (envelope: any) => ['timeout/no', 'cancelled/no'].includes(outcomeOf(envelope));

function isTrue(envelope: any, key: string, hasRun: boolean) {
  if (envelope.ok) return hasRun && envelope.result.value === key;
  const { code, ran, message } = envelope.error;
  if (code === 'runtime_error') return hasRun && message.includes(key);
  return ['maybe', 'running'].includes(ran) || code === 'pending' || !hasRun;
}

function groupBy<T>(items: T[], keyOf: (item: T) => string) {
  const groups = new Map<string, T[]>();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item)))?.push(item);
  return groups;
}

/** For each key, its attempts: a repaired script has more than one. */
function attemptsByKey(history: any[]) {
  const attempts = [...groupBy(history, ({ entry }) => entry).values()].map((records) => ({
    key: new RegExp(`(?:${clientNames.join('|')})-\\d+`).exec(JSON.stringify(records[0].request?.params) ?? '')?.[0],
    id: records[0].id,
    starts: records.filter(({ type }) => type === 'started').length,
    ends: records.filter(({ type }) => type === 'finished').map(({ envelope }) => envelope),
  }));
  return groupBy(attempts, ({ key }) => key ?? '');
}

/** The keys that break each claim. */
export function audit({ ledger, sent, history }: Evidence) {
  const runs = groupBy(ledger, (key) => key);
  const attempts = attemptsByKey(history);
  const keysWhere = (isBroken: (task: Sent) => unknown) => sent.filter(isBroken).map(({ key }) => key);

  function isLost({ answer, isImpatient, isAbandoned }: Sent) {
    if (!answer) return !isAbandoned;
    return answer.error?.code === 'pending' || (answer.error?.code === 'timeout' && !isImpatient);
  }

  function historyAgrees({ key, answer }: Sent) {
    const recorded = attempts.get(key) ?? [];
    if (recorded.some(({ starts, ends }) => starts > 1 || ends.length !== 1)) return false;
    const compiled = recorded.filter(({ ends }) => outcomeOf(ends[0]) !== 'compile_error');
    if (compiled.length > 1 || (runs.has(key) && !compiled[0]?.starts)) return false;
    if (compiled.some(({ ends }) => !isTrue(ends[0], key, runs.has(key)))) return false;
    const end = answer?.instance && recorded.find(({ id }) => id === answer.id)?.ends[0];
    // An Editor that is killed with a record still unwritten leaves the next one no better than "maybe".
    return !end || [outcomeOf(answer), 'interrupted/maybe'].includes(outcomeOf(end));
  }

  const counter = (key: string) => Number(key.split('-')[1]);
  const byClient = [...groupBy(ledger, (key) => key.split('-')[0]).values()];
  return {
    ranTwice: [...runs].filter(([, times]) => times.length > 1).map(([key]) => key),
    lost: keysWhere(isLost),
    falseAnswer: keysWhere(({ key, answer }) => answer && !isTrue(answer, key, runs.has(key))),
    outOfOrder: byClient.flatMap((keys) => keys.filter((key, at) => at > 0 && counter(key) < counter(keys[at - 1]))),
    ranWithdrawn: keysWhere(({ key, answer }) => answer && isWithdrawal(answer) && runs.has(key)),
    historyDiffers: keysWhere((task) => !historyAgrees(task)),
  };
}
