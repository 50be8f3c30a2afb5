import { Refusal } from '../queue/refusal.js';
import { catalogue, paramsOf, type CommandName } from './catalogue.js';
import { defineTool, type Args, type Definition, type Tool } from './tool.js';

/** The tools that run one command in the Editor. */

const takes: Definition['takes'] = ['projectPath', 'dryRun', 'timeoutMs', 'waitMs'];

function commandTool(name: string, command: CommandName, more: Partial<Definition> = {}): Tool {
  const { summary, mutating, params } = catalogue[command];
  const run: Tool['run'] = (args, call) => call.send(command, args);
  return defineTool({ name, description: summary, schema: params, takes, isReadOnly: !mutating, run, ...more });
}

const sceneActions = {
  list: 'list_scenes',
  open: 'open_scene',
  new: 'new_scene',
  close: 'close_scene',
  save: 'save_scene',
  save_assets: 'save_assets',
} satisfies Record<string, CommandName>;

export const commandTools: Tool[] = [
  commandTool('unity_commands', 'list_commands'),
  defineTool({
    name: 'unity_command',
    description: 'Runs any command of unity_commands: prefabs, assets, files, selection, undo, revert and more.',
    schema: { properties: { command: { type: 'string' }, params: { type: 'object' } }, required: ['command'] },
    takes,
    show: ['dryRun', 'timeoutMs'],
    run: ({ command, params = {} }, call) => call.send(command as string, params as Args),
  }),
  commandTool('unity_batch', 'batch', { show: ['dryRun'], explain: ['params', 'atomic'] }),
  commandTool('unity_hierarchy', 'hierarchy', { hide: ['limit'] }),
  commandTool('unity_find', 'find_objects', { hide: ['type', 'includeInactive', 'limit'], explain: ['name'] }),
  commandTool('unity_inspect', 'inspect_object', { hide: ['componentIndex'], explain: ['target'] }),
  commandTool('unity_create', 'create_object', { hide: ['space'], explain: ['rotation'] }),
  commandTool('unity_add_component', 'add_component'),
  commandTool('unity_set_property', 'set_property', { explain: ['property', 'value', 'properties'] }),
  commandTool('unity_set_transform', 'set_transform', {
    hide: ['localPosition', 'localRotation', 'worldPositionStays', 'siblingIndex'],
    explain: ['parent'],
  }),
  commandTool('unity_delete', 'delete_object'),
  defineTool({
    name: 'unity_scene',
    description: 'Lists, opens, makes, closes or saves scenes, or saves changed assets.',
    schema: {
      properties: {
        action: { type: 'string', enum: Object.keys(sceneActions) },
        ...paramsOf(...Object.values(sceneActions)),
      },
    },
    takes,
    hide: ['setActive', 'empty', 'scene'],
    run: ({ action, ...params }, call) => {
      if (!action && 'path' in params) throw new Refusal('missing_param', "'action' is required with 'path'.");
      return call.send(sceneActions[(action ?? 'list') as keyof typeof sceneActions], params);
    },
  }),
  commandTool('unity_eval', 'eval', { show: ['timeoutMs'], hide: ['args'], explain: ['code'] }),
  commandTool('unity_play', 'play'),
  commandTool('unity_logs', 'get_logs'),
  commandTool('unity_screenshot', 'screenshot', { explain: ['target'] }),
  commandTool('unity_menu', 'execute_menu'),
  commandTool('unity_build', 'build', { explain: ['target'] }),
  commandTool('unity_tests', 'run_tests', { hide: ['testNames', 'assemblies'], explain: ['filter'] }),
  defineTool({
    name: 'unity_api',
    description: "C# signatures in this Editor and project. Without name: the project's UNITYCOWORK.md guides.",
    schema: { properties: paramsOf('find_api', 'api_guides') },
    takes,
    isReadOnly: true,
    hide: ['limit', 'inherited'],
    explain: ['name', 'path'],
    run: (args, call) => call.send('name' in args ? 'find_api' : 'api_guides', args),
  }),
];
