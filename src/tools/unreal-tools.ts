import { editTool, inspectTool, type EditParams, type InspectParams } from '../unreal/schemas.js';
import { fromZod } from './schema.js';
import { defineTool, type Tool } from './tool.js';

export const unrealTools: Tool[] = [
  defineTool({
    ...inspectTool,
    schema: fromZod(inspectTool.schema),
    takes: ['waitMs'],
    explain: 'all',
    isReadOnly: true,
    run: (args, { outlast, where: { cwd } }) =>
      outlast(async (signal) => {
        const { inspectUasset } = await import('../unreal/inspect.js');
        return inspectUasset(args as InspectParams, { cwd, signal });
      }),
  }),
  defineTool({
    ...editTool,
    schema: fromZod(editTool.schema),
    takes: ['waitMs'],
    explain: 'all',
    writes: () => true,
    run: (args, { outlast, where: { cwd } }) =>
      outlast(async (signal) => {
        const { editBlueprint } = await import('../unreal/edit.js');
        return editBlueprint(args as EditParams, { cwd, signal });
      }),
  }),
];
