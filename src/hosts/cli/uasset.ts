import type { Envelope } from '../../queue/envelope.js';
import type { EditParams, InspectParams } from '../../unreal/index.js';
import { diffLines } from './diff-output.js';
import { interruption } from './session.js';
import { numberFlag, UsageError, type Invocation, type Subcommand } from './subcommand.js';

const lineWidth = 120;

export const uasset: Subcommand = {
  summary: 'read an Unreal .uasset or .umap with no engine, or edit a Blueprint through Unreal',
  args: ['<asset>', '[more...]'],
  notes: ['"uasset diff [from [to]] [assets...]" compares git revisions, and "uasset diff OLD NEW" two files.'],
  flags: {
    mode: { value: 'MODE', summary: 'resolve, registry (the default) or load' },
    part: { value: 'PATH', summary: 'only this part, such as graphs/EventGraph' },
    offset: { value: 'N', summary: 'go on from more.offset' },
    'no-referencers': { summary: 'skip the scan of the project' },
    markdown: { summary: 'diff: print Markdown' },
    action: { value: 'NAME', summary: 'replace_variable_references, upgrade_operator_nodes or remove_unused_nodes' },
    'confirm-write': { summary: 'let the action rewrite the asset' },
    'old-variable-name': { value: 'A', summary: 'the variable whose references to replace' },
    'new-variable-name': { value: 'B', summary: 'the variable to use instead' },
    engine: { value: 'ENGINE', summary: "Unreal's folder, executable, version or build GUID" },
    'asset-path': { value: 'NAME', summary: 'the package name of a file outside Content' },
    'timeout-seconds': { value: 'N', summary: 'end Unreal after N s, 300 by default' },
  },
  run,
  show: (result) => (diffLines(result) ?? outline(result, '')).join('\n'),
};

/** The tools check the parameters, so a flag that does not go with the mode or action is refused there. */
async function run(invocation: Invocation): Promise<Envelope> {
  const { editBlueprint, inspectUasset } = await import('../../unreal/index.js');
  const { args, flags } = invocation;
  if (args[0] === 'diff') return (await import('./uasset-diff.js')).diff(invocation);
  if (args.length > 1) throw new UsageError('Give one asset. Put quotes around a path that has spaces.');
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
  const context = { signal: interruption(['SIGINT', 'SIGTERM', 'SIGHUP']) };
  return flags.action ? editBlueprint(params as EditParams, context) : inspectUasset(params as InspectParams, context);
}

/** An outline, since a graph's lines read badly inside a JSON string. */
function outline(members: object, indent: string): string[] {
  return Object.entries(members).flatMap(([key, value]: [string, unknown]) => {
    const head = `${indent}${Array.isArray(members) ? '-' : `${key}:`}`;
    const line = typeof value === 'string' ? value : JSON.stringify(value);
    if (typeof value === 'string' && value.includes('\n'))
      return [head, ...value.split('\n').map((each) => `${indent}  ${each}`)];
    const fits = head.length + line.length < lineWidth && !line.includes('\\n');
    return fits || typeof value !== 'object' || !value ? [`${head} ${line}`] : [head, ...outline(value, `${indent}  `)];
  });
}
