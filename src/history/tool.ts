import { failure, type Envelope } from '../queue/envelope.js';
import { checkParams } from '../queue/params.js';
import { errorOf } from '../queue/refusal.js';
import { historyParams } from './params.js';

/** The agent's view of the history of the project in this folder. Failures are data. */
export async function history(project: string, params: unknown = {}): Promise<Envelope> {
  try {
    return await (await import('./recall.js')).recall(project, checkParams(historyParams, params));
  } catch (error) {
    return failure({ id: '', command: 'history' }, errorOf(error));
  }
}
