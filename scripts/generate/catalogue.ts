import type { Bridge } from '../../src/client/index.js';
import { formatted } from './format.js';

/** What hosts know of the Editor package's commands without asking an Editor, by the file's path. */
export async function generatedCatalogue(bridge: Bridge) {
  const commands: Record<string, unknown> = {};
  for (let page: any = {}; page; page = page.next && { cursor: page.next }) {
    page = ((await bridge.call('list_commands', page)) as any).result;
    for (const { name, summary, mutating, timeLimitMs, source, params } of page.commands)
      commands[name] = { summary, mutating, timeLimitMs, source, params };
  }
  return formatted('src/queue/catalogue.json', JSON.stringify({ commands }));
}
