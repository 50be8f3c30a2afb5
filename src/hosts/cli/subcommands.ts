import { reportText, type Report } from '../../doctor/report.js';
import { assetFlags } from './asset-usage.js';
import { historyFlags } from './history-flags.js';
import { headlessSubcommand } from './headless-subcommand.js';
import type { Flag, Subcommand } from './subcommand.js';
import { uassetSubcommand } from './uasset-subcommand.js';

export const commonFlags: Record<string, Flag> = {
  project: {
    value: 'DIR',
    summary: 'the Unity project; by default the one that holds the working directory, else the only open one',
  },
  json: { summary: 'print one JSON envelope' },
  help: { summary: 'show this help' },
};

const waitFlags: Record<string, Flag> = {
  'timeout-ms': { value: 'N', summary: 'withdraw or stop the task after N ms' },
  'wait-ms': {
    value: 'N',
    summary: 'stop waiting after N ms, print the id, and leave the task to run',
  },
};

const taskFlags: Record<string, Flag> = {
  ...waitFlags,
  'dry-run': { summary: 'check the request and change nothing' },
  'auto-launch': { summary: 'open the project if no Editor has it open' },
};

const scriptFlags: Record<string, Flag> = {
  ...taskFlags,
  args: { value: 'JSON', summary: "values for the script's parameters, by name" },
  'max-bytes': {
    value: 'N',
    summary: 'cut the result at N bytes instead of 16000',
  },
};

export const subcommands: Record<string, Subcommand> = {
  status: {
    summary: 'show the state of the Editor, the other open ones and the installed builds',
    flags: waitFlags,
    run: async (invocation) => (await import('./tasks.js')).status(invocation),
  },
  install: {
    summary: 'copy the Editor package into the project, or update it',
    flags: {
      force: { summary: 'overwrite edited files, or embed a package that the Package Manager provides' },
    },
    run: async (invocation) => (await import('./editors.js')).install(invocation),
    show: ({ path, state, source }) =>
      typeof source === 'string'
        ? `The project gets the package from ${source}. Update it in Unity's Package Manager.`
        : `${String(path)} is ${String(state)}.${state === 'up to date' ? '' : ' If Unity is open, click on it once.'}`,
  },
  open: {
    summary: 'install the package, start the matching Editor, and wait until it answers',
    flags: {
      'unity-path': { value: 'FILE', summary: "the Editor to start, in place of Unity Hub's" },
      'timeout-ms': { value: 'N', summary: 'give up after N ms instead of 600000' },
      'wait-ms': { value: 'N', summary: 'answer pending after N ms; open again to go on waiting' },
      'no-install': { summary: 'leave the package as it is' },
      headless: { summary: 'in batch mode, until "headless stop" or 15 idle minutes; it installs nothing' },
    },
    run: async (invocation) => (await import('./editors.js')).open(invocation),
    show: ({ projectPath, unityVersion, launched, hasCompileErrors }) =>
      `${String(projectPath)} ${launched ? 'is' : 'was already'} open in Unity ${String(unityVersion)}.` +
      (hasCompileErrors ? ' Its scripts have compile errors.' : ''),
  },
  doctor: {
    summary: 'check the set-up, and name the fix for each fault',
    flags: { 'self-test': { summary: 'also try every kind of command, in a scratch scene of the open Editor' } },
    run: async (invocation) => (await import('./doctor.js')).doctor(invocation),
    show: (report) => reportText(report as Report),
    fails: ({ healthy }) => !healthy,
  },
  call: {
    summary: 'run a command; "call list_commands" names them',
    args: ['<command>', '[params...]'],
    flags: taskFlags,
    notes: [
      'Give the parameters as one JSON object, or as pairs: call create_object name=Crate "position=[0,1,0]".',
      '"call list_commands name=create_object" shows those of one command.',
    ],
    run: async (invocation) => (await import('./tasks.js')).call(invocation),
  },
  eval: {
    summary: 'run a C# expression or statements',
    args: ['<code>'],
    flags: scriptFlags,
    run: async (invocation) => (await import('./tasks.js')).evaluate(invocation),
  },
  run: {
    summary: 'run a C# file that has a static Run()',
    args: ['<file>'],
    flags: scriptFlags,
    run: async (invocation) => (await import('./tasks.js')).run(invocation),
  },
  wait: {
    summary: "get a task's answer, however old",
    args: ['<id>'],
    flags: waitFlags,
    run: async (invocation) => (await import('./tasks.js')).wait(invocation),
  },
  cancel: {
    summary: 'withdraw a waiting task, or ask a running one to stop',
    args: ['<id>'],
    run: async (invocation) => (await import('./tasks.js')).cancel(invocation),
    expects: 'cancelled',
  },
  revert: {
    summary: 'take back a task or an offline edit, with or without an open Editor',
    args: ['<id>'],
    flags: { ...taskFlags, 'files-only': { summary: 'leave its scene changes as they are' } },
    notes: ['"unity-bridge history" lists the tasks with their ids.'],
    run: async (invocation) => (await import('./tasks.js')).revert(invocation),
  },
  headless: headlessSubcommand,
  uasset: uassetSubcommand,
  mode: {
    summary: 'for people: show or set what tasks may do: approval, auto or bypass',
    args: ['[mode]'],
    flags: {
      profile: { value: 'NAME', summary: 'full, guide, noSceneAuthoring or readOnly' },
      allow: { value: 'A,B', summary: 'let these commands or menu items destroy work in auto mode' },
      disallow: { value: 'A,B', summary: 'take them off that list' },
    },
    run: async (invocation) => (await import('./mode.js')).mode(invocation),
  },
  asset: {
    summary: 'read, check, edit and merge scenes, prefabs and assets without Unity; "asset help" lists how',
    args: ['<action>', '[arguments...]'],
    flags: assetFlags,
    run: async (invocation) => (await import('./asset.js')).asset(invocation),
  },
  history: {
    summary: 'review earlier tasks: list, show, stats, follow, prune, replay, export or report',
    args: ['[action]', '[id...]'],
    flags: historyFlags,
    run: async (invocation) => (await import('./history.js')).history(invocation),
  },
  mcp: {
    summary: 'serve the tools to an MCP client on standard input and output',
    flags: {
      'wait-ms': { value: 'N', summary: 'answer pending after N ms instead of 40000' },
      unreal: { summary: 'list the Unreal tools outside an Unreal project too' },
    },
    run: async (invocation) => (await import('./mcp.js')).mcp(invocation),
  },
  bench: {
    summary: 'time calls to the open Editor; it changes nothing in the project',
    flags: {
      runs: { value: 'N', summary: 'calls for each case, 200 by default' },
    },
    run: async (invocation) => (await import('./bench.js')).bench(invocation),
    show: (result) =>
      Object.entries(result as Record<string, { medianMs: number; p95Ms: number }>)
        .map(([name, { medianMs, p95Ms }]) => `${name.padEnd(20)} median ${medianMs} ms, p95 ${p95Ms} ms`)
        .join('\n'),
  },
};
