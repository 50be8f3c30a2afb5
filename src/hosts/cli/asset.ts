import type { AssetAction, AssetParams } from '../../assets/params.js';
import { attempt } from '../../common/files.js';
import { success, type Envelope } from '../../queue/envelope.js';
import { fromHere, withFile } from './asset-paths.js';
import { withSession } from './session.js';
import { listFlag, numberFlag, textFlag, UsageError, type Invocation, type Subcommand } from './subcommand.js';

export const asset: Subcommand = {
  summary: 'read, check, diff, edit and merge scenes, prefabs and assets without Unity; "asset help" lists how',
  args: ['<action>', '[arguments...]'],
  flags: {
    component: { value: 'TYPE', summary: "one of the target's components, by type or id" },
    'component-index': { value: 'N', summary: 'which of several of that type, from 0' },
    property: { value: 'NAME', summary: 'inspect: only this property' },
    root: { value: 'TARGET', summary: 'inspect: only this part of the hierarchy' },
    depth: { value: 'N', summary: 'inspect: how many levels to list' },
    components: { summary: "inspect: list each object's components" },
    markdown: { summary: 'diff: print Markdown' },
    all: { summary: "diff: also list what only Unity's saving changed; check: list each unknown GUID" },
    remove: { summary: 'setup-git: take it back' },
    ours: { value: 'IDS', summary: 'resolve: take our side of these conflicts, with commas between, or "all"' },
    theirs: { value: 'IDS', summary: 'resolve: take their side of these' },
    'keep-broken': { summary: 'resolve: write a merge that has broken references, to mend it' },
    'files-only': { summary: "revert: leave the task's scene changes as they are" },
    'dry-run': { summary: 'show the diff and change nothing' },
    limit: { value: 'N', summary: 'at most N items' },
    cursor: { value: 'NEXT', summary: 'go on from the "next" of the previous page' },
    'max-bytes': { value: 'N', summary: 'page the answer at N bytes instead of 16000' },
  },
  async run(invocation) {
    const envelope = await run(invocation);
    return invocation.flags.json ? envelope : (await import('./asset-output.js')).forPeople(envelope);
  },
};

const assetForms = {
  inspect: '<file> [target]',
  refs: '<asset>',
  check: '[path]',
  diff: '[from [to]] [paths...], or <old file> <new file>',
  unused: '[path]',
  set: '<file> [target] <property> <value>',
  'remove-component': '<file> <target> [component]',
  repoint: '<from> <to> [within]',
  'change-guid': '<asset> [guid]',
  move: '<from> <to>',
  resolve: '<file>, or as a merge driver <base> <ours> <theirs> [name]',
  'setup-git': '[--remove]',
  revert: '<id>',
};

type Form = keyof typeof assetForms;

/** The parameters that each form's arguments stand for, by how many are given. */
const positions: Record<Exclude<Form, 'diff' | 'setup-git'>, (keyof AssetParams)[][]> = {
  inspect: [['path'], ['path', 'target']],
  refs: [['path']],
  check: [[], ['path']],
  unused: [[], ['path']],
  set: [
    ['path', 'property', 'value'],
    ['path', 'target', 'property', 'value'],
  ],
  'remove-component': [
    ['path', 'target'],
    ['path', 'target', 'component'],
  ],
  repoint: [
    ['path', 'to'],
    ['path', 'to', 'within'],
  ],
  'change-guid': [['path'], ['path', 'to']],
  move: [['path', 'to']],
  resolve: [['path']],
  revert: [['id']],
};

async function run(invocation: Invocation): Promise<Envelope> {
  const [word = '', ...args] = invocation.args;
  const form = word.replace('_', '-') as Form;
  const usage = (each: Form): string => `unity-bridge asset ${each} ${assetForms[each]}`;
  const help = (Object.keys(assetForms) as Form[]).map(usage).join('\n');
  if (word === 'help') return success({ id: '', command: 'asset' }, { value: help });
  if (word === 'git-diff') return (await import('./asset-git.js')).gitDiff(args);
  if (!Object.hasOwn(assetForms, form)) throw new UsageError(`There is no action '${word}'. They are:\n${help}`);
  const options = optionsOf(invocation, form);
  const [base = '', ours = '', theirs, shownAs = ours] = args;
  if (form === 'resolve' && theirs !== undefined && args.length <= 4)
    return (await import('../../assets/merge/driver.js')).mergeFiles({ base, ours, theirs }, shownAs, options);

  if (form === 'setup-git') return (await import('./asset-git.js')).setupGit(invocation);
  if (form === 'diff') return (await import('./asset-diff.js')).diff(invocation, args, options);

  const names = positions[form].find(({ length }) => length === args.length);
  if (!names) throw new UsageError(`Usage: ${usage(form)}. Put quotes around an argument that has spaces.`);
  const { runAsset } = await import('../../assets/tool.js');
  const runIn = (projectPath: string): Promise<Envelope> => {
    const given = names.map((name, index) => {
      const text = args[index] ?? '';
      if (name === 'value') return [name, valueOf(text)] as const;
      const isPath = name === 'path' || name === 'within' || (name === 'to' && form !== 'change-guid');
      return [name, isPath ? fromHere(text, projectPath) : text] as const;
    });
    const action = form.replace('-', '_') as AssetAction;
    return runAsset({ action, ...options, ...Object.fromEntries(given) }, { projectPath, origin: 'cli' });
  };
  return withSession(invocation, (session, where) => session.inProject(withFile(where, args[0]), 'asset', runIn), {
    endsAtCtrlC: true,
  });
}

function optionsOf(invocation: Invocation, form: Form): Omit<AssetParams, 'action'> {
  const { flags } = invocation;
  const text = (name: string): string | undefined => textFlag(invocation, name);
  const isOn = (name: string): true | undefined => flags[name] === true || undefined;
  const take = (['ours', 'theirs'] as const).flatMap((side) =>
    (listFlag(invocation, side) ?? []).map((id) => [id === 'all' ? '*' : id, side] as const),
  );
  return {
    component: text('component'),
    componentIndex: numberFlag(invocation, 'component-index'),
    property: text('property'),
    root: text('root'),
    depth: numberFlag(invocation, 'depth'),
    includeComponents: isOn('components'),
    take: take.length > 0 ? Object.fromEntries(take) : undefined,
    all: isOn('all'),
    format: form === 'diff' && !flags.json ? (flags.markdown ? 'markdown' : 'text') : undefined,
    keepBroken: isOn('keep-broken'),
    filesOnly: isOn('files-only'),
    dryRun: isOn('dry-run'),
    limit: numberFlag(invocation, 'limit'),
    cursor: text('cursor'),
    // A log of CI has room for every problem, and a person wants the whole diff.
    maxBytes: numberFlag(invocation, 'max-bytes') ?? (flags.json || form === 'inspect' ? undefined : 10_000_000),
  };
}

/** Numbers stay text, which keeps all their digits; the field's own shape decides how text is read. */
function valueOf(text: string): unknown {
  return text === 'null'
    ? null
    : ((text.startsWith('"') ? attempt<unknown>(() => JSON.parse(text)) : undefined) ?? text);
}
