import { asset } from './asset.js';
import { check } from './check.js';
import { bench, doctor, install, mode, open, setup } from './editors.js';
import { headless } from './headless.js';
import { historyFlags } from './history-flags.js';
import { playtest } from './playtest.js';
import type { Flag, Subcommand } from './subcommand.js';
import { call, cancel, evaluate, revert, run, status, wait } from './tasks.js';
import { uasset } from './uasset.js';
import { usages } from './usages.js';

export const commonFlags: Record<string, Flag> = {
  project: {
    value: 'DIR',
    summary: 'the Unity project; by default the one that holds the working directory, else the only open one',
  },
  json: { summary: 'print one JSON envelope' },
  help: { summary: 'show this help' },
};

/** In the order of the help. */
export const subcommands: Record<string, Subcommand> = {
  setup,
  status,
  install,
  open,
  doctor,
  call,
  eval: evaluate,
  run,
  check,
  usages,
  wait,
  cancel,
  revert,
  playtest,
  headless,
  uasset,
  mode,
  asset,
  history: {
    summary: 'review earlier tasks: list, show, stats, follow, prune, replay, export, report or summary',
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
  bench,
};
