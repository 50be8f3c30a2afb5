import { assetParamsSchema, assetSummary, isQuery } from '../assets/params.js';
import { historyParams } from '../history/params.js';
import { defineTool, projectPath, type Tool } from './tool.js';

/** The tools that need no Editor. Each loads its code when it is first called. */

export const offlineTools: Tool[] = [
  defineTool({
    name: 'unity_history',
    description: "Lists this project's earlier tasks, or shows one. Needs no Editor.",
    params: { ...historyParams.shape, projectPath },
    isReadOnly: true,
    run: (args, { session, caller }) =>
      session.inProject(caller, 'history', async (project) => {
        const { recall } = await import('../history/recall.js');
        return recall(project, args);
      }),
  }),
  defineTool({
    name: 'unity_asset',
    description: assetSummary,
    params: { ...assetParamsSchema.shape, projectPath },
    writes: ({ action }) => !isQuery(action),
    run: (args, { session, caller, options: { dryRun } }) =>
      session.inProject(caller, 'asset', async (project) => {
        const { runCheckedAsset } = await import('../assets/tool.js');
        return runCheckedAsset({ ...args, dryRun }, { projectPath: project, origin: session.host.origin });
      }),
  }),
];
