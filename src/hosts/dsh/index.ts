import { configSchema, parseConfig, type Config } from '../../editor/config.js';
import { messageOf } from '../../common/files.js';
import { ToolRunner } from '../../tools/runner.js';
import {
  adviceTool,
  earlierConfig,
  earlierPlugins,
  isInstalled,
  removalAdvice,
  type EarlierPlugin,
} from './earlier-plugins.js';
import type { Context } from './harness.js';
import { followIntents } from './intents.js';
import { bundledSkills } from './skills.js';
import { harnessTool, type Runner } from './tools.js';
import { topics } from './topics.js';

export const name = 'unity-bridge';
export const inject = ['tools'];

export function apply(context: Context, config?: Partial<Config>): void {
  const runner = runnerFor(context, config ?? earlierConfig(context));
  const inTheWay = earlierPlugins.filter(
    (plugin) => isInstalled(context, plugin) || !takeOver(context, runner, plugin),
  );
  if (inTheWay.length > 0) {
    console.error(removalAdvice(inTheWay));
    context.tools.register(adviceTool(removalAdvice(inTheWay)));
  }
  followIntents(
    context,
    topics.filter((topic) => !inTheWay.some((plugin) => plugin.topic === topic.name)),
  );
  context.inject?.(['skills'], ({ skills }) => {
    for (const skill of bundledSkills()) skills.register(skill);
  });
}

/** Registers the tools that replace a plugin's, unless their names are taken. */
function takeOver(context: Context, runner: Runner, { tools }: EarlierPlugin): boolean {
  try {
    for (const tool of tools) context.tools.register(harnessTool(context, runner, tool));
    return true;
  } catch (error) {
    if (messageOf(error).includes('already registered')) return false;
    throw error;
  }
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
