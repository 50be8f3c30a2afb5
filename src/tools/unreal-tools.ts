import { baseOf } from '../editor/routing.js';
import type { Envelope } from '../queue/envelope.js';
import { editTool, inspectTool } from '../unreal/schemas.js';
import { defineTool, waitMs, type Tool } from './tool.js';

export const unrealTools: Tool[] = [
  defineTool({
    ...inspectTool,
    params: { ...inspectTool.schema.shape, waitMs },
    destroysNothing: true,
    // Unreal runs the project's code when it starts.
    writes: ({ engine, mode }) => engine !== undefined && mode !== 'resolve',
    run(args, { session, caller, options }) {
      const cwd = baseOf(caller);
      const inspect = async (signal: AbortSignal): Promise<Envelope> =>
        (await import('../unreal/inspect.js')).inspectUasset(args, { cwd, signal });
      return session.runBesideQueue(inspectTool.name, inspect, options);
    },
  }),
  defineTool({
    ...editTool,
    params: { ...editTool.schema.shape, waitMs },
    writes: () => true,
    run(args, { session, caller, options }) {
      const cwd = baseOf(caller);
      const edit = async (signal: AbortSignal): Promise<Envelope> =>
        (await import('../unreal/edit.js')).editBlueprint(args, { cwd, signal });
      return session.runBesideQueue(editTool.name, edit, options);
    },
  }),
];
