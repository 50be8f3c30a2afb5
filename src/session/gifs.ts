import { messageOf } from '../common/files.js';
import { stepsOf } from '../history/steps.js';
import type { Envelope } from '../queue/envelope.js';
import { layoutOf } from '../queue/layout.js';

/** Puts a GIF in place of each film that the Editor recorded. A playtest keeps its outcome if that fails. */
export async function withGifs(project: string, answer: Envelope): Promise<Envelope> {
  for (const { command, result } of stepsOf(answer)) {
    if (command !== 'playtest' || typeof result?.film !== 'string') continue;
    try {
      result.gif = await (await import('../history/gif.js')).gifOf(layoutOf(project).history, result.film);
      delete result.film;
    } catch (error) {
      result.notes = [result.notes ?? [], `There is no GIF: ${messageOf(error)}.`].flat();
    }
  }
  return answer;
}
