import { assetParamsSchema, assetSummary, isQuery, type AssetParams } from '../assets/params.js';
import { historyParams } from '../history/params.js';
import { history, historyDescription } from '../history/tool.js';
import type { Envelope } from '../queue/envelope.js';
import { fromZod } from './schema.js';
import { defineTool, type Call, type Tool } from './tool.js';

/** The tools that need no Editor. Each loads its code when it is first called. */

function inProject(call: Call, command: string, use: (project: string) => Promise<Envelope>): Promise<Envelope> {
  return call.router.use(call.where, command, ({ projectPath }) => use(projectPath));
}

export const offlineTools: Tool[] = [
  defineTool({
    name: 'unity_history',
    description: historyDescription,
    schema: fromZod(historyParams),
    takes: ['projectPath'],
    hide: ['until', 'origin', 'limit'],
    explain: ['since', 'status', 'touched'],
    isReadOnly: true,
    run: (args, call) => inProject(call, 'history', (project) => history(project, args)),
  }),
  defineTool({
    name: 'unity_asset',
    description: assetSummary,
    schema: fromZod(assetParamsSchema),
    takes: ['projectPath', 'dryRun'],
    show: ['dryRun'],
    hide: ['componentIndex', 'properties', 'root', 'includeComponents', 'within', 'keepBroken', 'limit', 'maxBytes'],
    explain: ['target', 'to', 'take', 'id'],
    writes: ({ action }) => !isQuery(action),
    run: (args, call) =>
      inProject(call, 'asset', async (projectPath) => {
        const { runAsset } = await import('../assets/tool.js');
        return runAsset({ ...args, dryRun: call.options.dryRun } as AssetParams, { projectPath, origin: call.origin });
      }),
  }),
];
