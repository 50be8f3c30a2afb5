import * as z from 'zod/mini';
import { optional } from '../queue/params.js';
import { withFacts } from '../queue/envelope.js';
import { inOurNames } from '../session/earlier-names.js';
import { defineTool, projectPath, timeoutMs, waitMs, type Tool } from './tool.js';

/** The tools that find, start and wait for an Editor. */

export const editorTools: Tool[] = [
  defineTool({
    name: 'unity_status',
    description: "The Editor's state, the open projects and the installed versions.",
    params: { projectPath },
    isReadOnly: true,
    sendsTask: true,
    describesEditor: true,
    tidy: (args) => inOurNames('status', args),
    run: (_, { session, caller, options }) => session.status(caller, options),
  }),
  defineTool({
    name: 'unity_open',
    description: 'Installs the bridge, starts Unity on a project and waits for it.',
    params: {
      headless: optional(z.boolean(), 'No windows; it ends when you do.'),
      args: z.optional(z.array(z.string())),
      force: z.optional(z.boolean()),
      wait: z.optional(z.boolean()),
      projectPath,
      timeoutMs,
      waitMs,
    },
    describesEditor: true,
    writes: () => true,
    async run({ headless, args, force, wait }, { session, caller, options }) {
      const installed = force ? await session.install(caller, { force }) : undefined;
      if (installed?.ok === false) return installed;
      const answer = await session.open(caller, { ...options, headless, args, ...(wait === false && { waitMs: 0 }) });
      const argsIgnored = "Unity was already open, so 'args' had no effect.";
      return args && answer.ok && !answer.result.launched ? withFacts(answer, { argsIgnored }) : answer;
    },
  }),
  defineTool({
    name: 'unity_install',
    description: "Copies the bridge into a project's Packages.",
    params: { force: optional(z.boolean(), 'Overwrite edited files.'), projectPath },
    staysLocal: true,
    writes: () => true,
    run: ({ force }, { session, caller }) => session.install(caller, { force }),
  }),
  defineTool({
    name: 'unity_wait',
    description: 'Waits for a call that answered pending, or cancels it.',
    params: {
      id: z.string().check(z.describe('From the pending answer.')),
      cancel: z.optional(z.boolean()),
      projectPath,
      waitMs,
    },
    destroysNothing: true,
    run: ({ id, cancel }, { session, caller, options }) =>
      cancel ? session.cancel(caller, id, options) : session.wait(caller, id, options),
  }),
];
