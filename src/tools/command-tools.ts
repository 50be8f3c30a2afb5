import type { Envelope } from '../queue/envelope.js';
import { Refusal } from '../queue/refusal.js';
import { isObject } from './arguments.js';
import { catalogue, paramsOf, type CommandName } from '../queue/catalogue.js';
import { defineTool, type Args, type Call, type Definition, type Tool } from './tool.js';

/** The tools that run one command in the Editor. */

type Request = { command: string; params: Args };

const takes: Definition['takes'] = ['projectPath', 'dryRun', 'timeoutMs', 'waitMs'];

const commandOfTool = new Map<unknown, CommandName>();

function commandTool(name: string, command: CommandName, more: Partial<Definition> = {}): Tool {
  commandOfTool.set(name, command);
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

function sceneRequest({ action, ...params }: Args): Request {
  if (!action && 'path' in params) throw new Refusal('missing_param', "'action' is required with 'path'.");
  const [, command] = Object.entries(sceneActions).find(([name]) => name === (action ?? 'list')) ?? [];
  if (!command) throw new Refusal('invalid_param', `'action' must be one of ${Object.keys(sceneActions).join(', ')}.`);
  return { command, params };
}

/** A model knows the tools and not the commands behind them, so a tool's name serves for its command. */
function requestOf(name: string, params: Args = {}): Request {
  if (name === 'unity_scene') return sceneRequest(params);
  const command = commandOfTool.get(name) ?? name;
  if (command !== 'batch' || !Array.isArray(params.steps)) return { command, params };
  return { command, params: { ...params, steps: params.steps.map(stepOf) } };
}

function stepOf(step: unknown): unknown {
  if (!isObject(step)) return step;
  if (step.command === 'unity_scene' && isObject(step.params)) return { ...step, ...sceneRequest(step.params) };
  return { ...step, command: commandOfTool.get(step.command) ?? step.command };
}

const send = (call: Call, { command, params }: Request): Promise<Envelope> => call.send(command, params);

export const commandTools: Tool[] = [
  commandTool('unity_commands', 'list_commands', {
    run: (args, call) => call.send('list_commands', { ...args, name: commandOfTool.get(args.name) ?? args.name }),
  }),
  defineTool({
    name: 'unity_command',
    description: 'Runs any command of unity_commands: prefabs, assets, files, selection, undo, revert and more.',
    schema: { properties: { command: { type: 'string' }, params: { type: 'object' } }, required: ['command'] },
    takes,
    show: ['dryRun', 'timeoutMs'],
    run: ({ command, params }, call) => send(call, requestOf(command as string, params as Args | undefined)),
  }),
  commandTool('unity_batch', 'batch', {
    description: 'Runs commands or tools in order as one Undo step. If one fails, objects and files are rolled back.',
    show: ['dryRun'],
    explain: ['params', 'atomic'],
    run: (args, call) => send(call, requestOf('batch', args)),
  }),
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
    run: (args, call) => send(call, sceneRequest(args)),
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
