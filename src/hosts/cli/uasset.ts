import type { Envelope } from '../../queue/envelope.js';
import { editBlueprint, inspectUasset, type EditParams, type InspectParams } from '../../unreal/index.js';
import { numberFlag, type Invocation } from './subcommand.js';

/** The tools check the parameters, so a flag that does not go with the mode or action is refused there. */
export function uasset(invocation: Invocation): Promise<Envelope> {
  const { args, flags } = invocation;
  const given = {
    uasset: args[0],
    mode: flags.mode,
    part: flags.part,
    offset: numberFlag(invocation, 'offset'),
    referencers: flags['no-referencers'] ? false : undefined,
    action: flags.action,
    confirm_write: flags['confirm-write'],
    old_variable_name: flags['old-variable-name'],
    new_variable_name: flags['new-variable-name'],
    project: flags.project,
    engine: flags.engine,
    asset_path: flags['asset-path'],
    timeout_seconds: numberFlag(invocation, 'timeout-seconds'),
  };
  const params = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const interrupt = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => interrupt.abort());
  const context = { signal: interrupt.signal };
  return flags.action ? editBlueprint(params as EditParams, context) : inspectUasset(params as InspectParams, context);
}
