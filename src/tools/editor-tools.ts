import { catalogue } from '../queue/catalogue.js';
import { defineTool, type Tool } from './tool.js';

/** The tools that find, start and wait for an Editor. */

export const editorTools: Tool[] = [
  defineTool({
    name: 'unity_status',
    description: "The Editor's state, the open projects and the installed versions.",
    schema: catalogue.status.params,
    takes: ['projectPath', 'timeoutMs', 'waitMs'],
    isReadOnly: true,
    run: (_, { router, where, options }) => router.status(where, options),
  }),
  defineTool({
    name: 'unity_open',
    description: 'Installs the bridge, starts Unity on a project and waits for it.',
    schema: { properties: { headless: { type: 'boolean', description: 'No windows; ends with you' } } },
    takes: ['projectPath', 'timeoutMs', 'waitMs'],
    writes: () => true,
    run: ({ headless }, { router, where, options, outlast }) =>
      outlast((signal) =>
        router.open(where, { timeoutMs: options.timeoutMs, signal, headless: headless as boolean | undefined }),
      ),
  }),
  defineTool({
    name: 'unity_install',
    description: "Copies the bridge into a project's Packages.",
    schema: { properties: { force: { type: 'boolean' } } },
    takes: ['projectPath'],
    writes: () => true,
    run: ({ force }, { router, where }) => router.install(where, { force: force === true }),
  }),
  defineTool({
    name: 'unity_wait',
    description: 'Waits for a call that answered pending, or cancels it.',
    schema: { properties: { id: { type: 'string' }, cancel: { type: 'boolean' } }, required: ['id'] },
    takes: ['projectPath', 'waitMs'],
    run: ({ id, cancel }, { rejoin }) => rejoin(id as string, cancel === true),
  }),
];
