import { failure, type Envelope } from '../queue/envelope.js';
import { historyParams, parts } from './params.js';

export const historyDescription = "Lists this project's earlier tasks, or shows one. Needs no Editor.";

/** The agent's view of the history of the project in this folder. Failures are data. */
export async function history(project: string, params: unknown = {}): Promise<Envelope> {
  const { data, error } = historyParams.safeParse(params);
  if (data) return (await import('./recall.js')).recall(project, data);
  const name = error?.issues[0]?.path[0];
  const message =
    name === undefined
      ? `The parameters are ${Object.keys(historyParams.shape).join(', ')}.`
      : `'${String(name)}' must be ${expected[String(name)] ?? 'a string'}.`;
  return failure({ id: '', command: 'history' }, { code: 'invalid_param', message });
}

const expected: Record<string, string> = {
  part: `one of ${parts.join(', ')}`,
  offset: 'a whole number',
  limit: 'a whole number from 1 to 100',
};
