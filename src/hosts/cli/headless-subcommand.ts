import type { Subcommand } from './subcommand.js';

export const headlessSubcommand: Subcommand = {
  summary: 'with Unity closed: start it in batch mode, test, run a C# file or build, and quit',
  args: ['<test|run|build|stop>', '[file]'],
  flags: {
    mode: { value: 'NAME', summary: 'test: EditMode, the default, or PlayMode' },
    filter: { value: 'REGEX', summary: 'test: only those whose full name matches' },
    categories: { value: 'A,B', summary: 'test: only these categories' },
    assemblies: { value: 'A,B', summary: 'test: only these assemblies' },
    output: { value: 'PATH', summary: "test: the file for NUnit XML; build: the player's file or folder" },
    args: { value: 'JSON', summary: "run: values for the script's parameters, by name" },
    'max-bytes': { value: 'N', summary: 'run: cut the result at N bytes instead of 16000' },
    save: { summary: 'run: save the changed scenes if the script succeeds' },
    target: { value: 'NAME', summary: 'build: such as StandaloneWindows64; by default the active one' },
    scenes: { value: 'A,B', summary: "build: by default Build Settings' list" },
    development: { summary: 'build: make a development build' },
    'timeout-ms': { value: 'N', summary: 'end Unity after N ms instead of 3600000' },
    'unity-path': { value: 'FILE', summary: "the Editor to start, in place of Unity Hub's" },
    'no-graphics': { summary: 'for a machine without a graphics device' },
    ndjson: { summary: 'print progress and then the envelope, one JSON object a line' },
  },
  run: async (invocation) => (await import('./headless.js')).headless(invocation),
  exitCodes: {
    tests_failed: 4,
    compile_error: 5,
    no_license: 6,
    editor_exited: 7,
    timeout: 8,
    build_failed: 9,
    already_open: 10,
    cancelled: 130,
  },
};
