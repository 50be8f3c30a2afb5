import { assetParamsSchema, assetSummary, isQuery, paramsByAction } from '../assets/params.js';
import { historyParams } from '../history/params.js';
import { isNeutral } from './filler.js';
import { defineTool, projectPath, type Args, type Tool } from './tool.js';

/** The tools that need no Editor. Each loads its code when it is first called. */

function withoutOtherActions(args: Args): Args {
  const actions = Object.entries<string[]>(paramsByAction);
  const [, own] = actions.find(([action]) => action === String(args.action).toLowerCase()) ?? [];
  const isOthers = (name: string): boolean => !own?.includes(name) && actions.some(([, names]) => names.includes(name));
  const isFiller = ([name, value]: [string, unknown]): boolean =>
    isOthers(name) && (isNeutral(value) || (name === 'format' && value === 'json'));
  return Object.fromEntries(Object.entries(args).filter((entry) => !isFiller(entry)));
}

export const offlineTools: Tool[] = [
  defineTool({
    name: 'unity_history',
    description: "Lists this project's earlier tasks, or shows one. Needs no Editor.",
    params: { ...historyParams.shape, projectPath },
    isReadOnly: true,
    run: (args, { session, caller }) =>
      session.inProject(caller, 'history', async (project) => {
        const { recall } = await import('../history/recall.js');
        const { comparerOf } = await import('../session/comparer.js');
        return recall(project, args, comparerOf);
      }),
  }),
  defineTool({
    name: 'unity_asset',
    description: assetSummary,
    params: { ...assetParamsSchema.shape, projectPath },
    staysLocal: true,
    tidy: withoutOtherActions,
    writes: ({ action }) => !isQuery(action),
    run: (args, { session, caller, options: { dryRun } }) =>
      session.inProject(caller, 'asset', async (project) => {
        const { runCheckedAsset } = await import('../assets/tool.js');
        return runCheckedAsset({ ...args, dryRun }, { projectPath: project, origin: session.host.origin });
      }),
  }),
];
