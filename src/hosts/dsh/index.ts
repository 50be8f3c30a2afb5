import { configSchema, parseConfig, type Config } from '../../editor/config.js';
import { messageOf } from '../../common/files.js';
import { ToolRunner } from '../../tools/runner.js';
import { unityTools } from '../../tools/unity-tools.js';
import { unrealTools } from '../../tools/unreal-tools.js';
import type { Context } from './harness.js';
import { followIntents } from './intents.js';
import { bundledSkills } from './skills.js';
import { harnessTool, type Runner } from './tools.js';
import { topics } from './topics.js';

export const name = 'unity-2022';
export const inject = ['tools'];

export function apply(context: Context, config?: Partial<Config>): void {
  const runner = runnerFor(context, config);
  for (const tool of [...unityTools, ...unrealTools]) context.tools.register(harnessTool(context, runner, tool));
  followIntents(context, topics);
  context.inject?.(['skills'], ({ skills }) => {
    for (const skill of bundledSkills()) skills.register(skill);
  });
}

/** A throw here would keep all of DSH from starting, so a bad configuration is the answer to each call instead. */
function runnerFor(context: Context, config: Partial<Config> | undefined): Runner {
  try {
    const checked = parseConfig(config);
    const keys = Object.keys(configSchema.shape);
    const stray = Object.keys(config ?? {}).find((key) => !keys.includes(key));
    if (stray) throw new Error(`'${stray}' is none of ${keys.join(', ')}.`);
    const runner = new ToolRunner(checked, { origin: 'dsh' });
    context.effect?.(() => () => runner.close());
    return runner;
  } catch (cause) {
    const message = `The user must correct the config of the row ${name} in cordis.patch.yml: ${messageOf(cause)}`;
    const error = { code: 'invalid_param', message };
    return { call: (tool) => Promise.resolve({ ok: false, command: tool.name, ms: 0, error }) };
  }
}
