import { reportText, type Report } from '../../doctor/report.js';
import type { Registration } from '../../setup/registration.js';
import { remark } from './output.js';
import { withProject, withSession } from './session.js';
import { setupText } from './setup-text.js';
import { blamingUsage, listFlag, numberFlag, textFlag, type Subcommand } from './subcommand.js';

/** The subcommands that set up a project's Editor, and look it over. */

export const setup: Subcommand = {
  summary: 'add the MCP server to the clients on this machine; it shows what it would write, and asks',
  flags: {
    yes: { summary: 'write without asking' },
    client: {
      value: 'A,B',
      summary: 'only these, such as claude-code, claude-desktop, codex, cursor, gemini or vscode',
    },
  },
  run: async (invocation) => (await import('./setup.js')).setup(invocation),
  show: ({ clients }) => setupText(clients as Registration[]),
  fails: ({ clients }) => (clients as Registration[]).some(({ state }) => state === 'failed'),
};

const replaced = (copy: unknown): string =>
  typeof copy === 'string' ? ` It replaces the package of dsh-unity-2022, which is kept in ${copy}.` : '';

export const install: Subcommand = {
  summary: 'copy the Editor package into the project, or update it',
  flags: { force: { summary: 'overwrite edited files, or embed a package that the Package Manager provides' } },
  run: (invocation) =>
    withSession(invocation, (session, where) =>
      session.install(where, { force: invocation.flags.force === true }),
    ).then(blamingUsage),
  show: ({ path, state, source, earlierCopy }) =>
    (typeof source === 'string'
      ? `The project gets the package from ${source}. Update it in Unity's Package Manager.`
      : `${String(path)} is ${String(state)}.${state === 'up to date' ? '' : ' If Unity is open, click on it once.'}`) +
    replaced(earlierCopy),
};

export const open: Subcommand = {
  summary: 'install the package, start the matching Editor, and wait until it answers',
  flags: {
    'unity-path': { value: 'FILE', summary: "the Editor to start, in place of Unity Hub's" },
    'timeout-ms': { value: 'N', summary: 'give up after N ms instead of 600000' },
    'wait-ms': { value: 'N', summary: 'answer pending after N ms; open again to go on waiting' },
    'no-install': { summary: 'leave the package as it is' },
    headless: { summary: 'in batch mode, until "headless stop" or 15 idle minutes; it installs nothing' },
  },
  run: (invocation) =>
    withSession(invocation, (session, where, options) => session.open(where, options)).then(blamingUsage),
  show: ({ projectPath, unityVersion, launched, hasCompileErrors, earlierCopy, note }) =>
    `${String(projectPath)} ${launched ? 'is' : 'was already'} open in Unity ${String(unityVersion)}.` +
    (hasCompileErrors ? ' Its scripts have compile errors.' : '') +
    (typeof note === 'string' ? ` ${note}` : '') +
    replaced(earlierCopy),
};

export const doctor: Subcommand = {
  summary: 'check the set-up, and name the fix for each fault',
  flags: { 'self-test': { summary: 'also try every kind of command, in a scratch scene of the open Editor' } },
  async run(invocation) {
    const { flags } = invocation;
    const { examine } = await import('../../doctor/doctor.js');
    const onStep = process.stderr.isTTY && !flags.json ? (name: string) => remark(`trying ${name}`) : undefined;
    return withSession(invocation, (session, where, { signal }) =>
      examine(session, where, { selfTest: flags['self-test'] === true, signal, onStep }),
    );
  },
  show: (report) => reportText(report as Report),
  fails: ({ healthy }) => !healthy,
};

export const mode: Subcommand = {
  summary: 'for people: show or set what tasks may do: approval, auto or bypass',
  args: ['[mode]'],
  flags: {
    profile: { value: 'NAME', summary: 'full, guide, noSceneAuthoring or readOnly' },
    allow: { value: 'A,B', summary: 'let these commands or menu items destroy work in auto mode' },
    disallow: { value: 'A,B', summary: 'take them off that list' },
  },
  async run(invocation) {
    const { chooseMode } = await import('../../session/mode.js');
    const [allow, disallow] = ['allow', 'disallow'].map((name) => listFlag(invocation, name)?.filter(Boolean));
    const choice = { mode: invocation.args[0], profile: textFlag(invocation, 'profile'), allow, disallow };
    return withProject(invocation, 'mode', (project, session) => chooseMode(session, project, choice));
  },
};

export const bench: Subcommand = {
  summary: 'time calls to the open Editor; it changes nothing in the project',
  flags: { runs: { value: 'N', summary: 'calls for each case, 200 by default' } },
  async run(invocation) {
    const { runBench } = await import('../../bench/cases.js');
    const runs = Math.max(1, numberFlag(invocation, 'runs') ?? 200);
    const onCase = invocation.flags.json ? undefined : (name: string) => remark(`timing ${name}`);
    return withProject(invocation, 'bench', (project, session) => runBench(session, project, runs, onCase));
  },
  show: (result) =>
    Object.entries(result as Record<string, { medianMs: number; p95Ms: number }>)
      .map(([name, { medianMs, p95Ms }]) => `${name.padEnd(20)} median ${medianMs} ms, p95 ${p95Ms} ms`)
      .join('\n'),
};
