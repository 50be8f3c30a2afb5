import { configSchema, parseConfig, type Config } from '../../editor/config.js';
import { messageOf } from '../../common/files.js';
import { Gate } from '../../tools/gate.js';
import { unityTools } from '../../tools/unity-tools.js';
import { unrealTools } from '../../tools/unreal-tools.js';
import type { Context } from './harness.js';
import { followIntents } from './intents.js';
import { bundledSkills } from './skills.js';
import { harnessTool, type Caller } from './tools.js';
import { topics } from './topics.js';

export const name = 'unity-2022';
export const inject = ['tools'];

export function apply(context: Context, config?: Partial<Config>): void {
  const gate = openGate(context, config);
  for (const tool of [...unityTools, ...unrealTools]) context.tools.register(harnessTool(context, gate, tool));
  followIntents(context, topics);
  context.inject?.(['skills'], ({ skills }) => {
    for (const skill of bundledSkills()) skills.register(skill);
  });
}

/** A throw here would keep all of DSH from starting, so a bad configuration is the answer to each call instead. */
function openGate(context: Context, config: Partial<Config> | undefined): Caller {
  try {
    const checked = parseConfig(config);
    const keys = Object.keys(configSchema.shape);
    const stray = Object.keys(config ?? {}).find((key) => !keys.includes(key));
    if (stray) throw new Error(`'${stray}' is none of ${keys.join(', ')}.`);
    const gate = new Gate(checked, { origin: 'dsh' });
    context.effect?.(() => () => gate.close());
    return gate;
  } catch (cause) {
    const message = `The user must correct the config of the row ${name} in cordis.patch.yml: ${messageOf(cause)}`;
    const error = { code: 'invalid_param', message };
    return { call: (tool) => Promise.resolve({ ok: false, command: tool.name, ms: 0, error }) };
  }
}
