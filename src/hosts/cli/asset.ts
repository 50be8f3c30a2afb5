import path from 'node:path';
import fs from 'fs-extra';
import { mergeFiles } from '../../assets/merge/driver.js';
import type { AssetAction, AssetParams } from '../../assets/params.js';
import { runAsset } from '../../assets/tool.js';
import { findProject } from '../../editor/project.js';
import { success, type Envelope } from '../../queue/envelope.js';
import { attempt } from '../../common/files.js';
import { forPeople } from './asset-output.js';
import { assetForms } from './asset-usage.js';
import { numberFlag, UsageError, type Invocation } from './subcommand.js';

type Form = keyof typeof assetForms;

/** The parameters that each form's arguments stand for, by how many are given. */
const positions: Record<Form, (keyof AssetParams)[][]> = {
  inspect: [['path'], ['path', 'target']],
  refs: [['path']],
  check: [[], ['path']],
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

export async function asset(invocation: Invocation): Promise<Envelope> {
  const envelope = await run(invocation);
  return invocation.flags.json ? envelope : forPeople(envelope);
}

function run(invocation: Invocation): Promise<Envelope> {
  const [word = '', ...args] = invocation.args;
  const form = word.replace('_', '-') as Form;
  const usage = (each: Form): string => `unity-bridge asset ${each} ${assetForms[each]}`;
  const help = (Object.keys(positions) as Form[]).map(usage).join('\n');
  if (word === 'help') return Promise.resolve(success({ id: '', command: 'asset' }, { value: help }));
  if (!Object.hasOwn(positions, form)) throw new UsageError(`There is no action '${word}'. They are:\n${help}`);
  const options = optionsOf(invocation, form);
  const [base = '', ours = '', theirs, shownAs = ours] = args;
  if (form === 'resolve' && theirs !== undefined && args.length <= 4)
    return mergeFiles({ base, ours, theirs }, shownAs, options);

  const names = positions[form].find(({ length }) => length === args.length);
  if (!names) throw new UsageError(`Usage: ${usage(form)}. Put quotes around an argument that has spaces.`);
  const { project } = invocation.flags;
  const projectPath = typeof project === 'string' ? project : projectOf(args[0]);
  const given = names.map((name, index) => {
    const text = args[index] ?? '';
    if (name === 'value') return [name, valueOf(text)] as const;
    const isPath = name === 'path' || name === 'within' || (name === 'to' && form !== 'change-guid');
    return [name, isPath ? fromHere(text, projectPath) : text] as const;
  });
  const action = form.replace('-', '_') as AssetAction;
  return runAsset({ action, ...options, ...Object.fromEntries(given) }, { projectPath, origin: 'cli' });
}

/** The project that holds the first argument, else the working directory's, else the folder of a lone file. */
function projectOf(first = '.'): string {
  return findProject(first) ?? findProject('.') ?? (fs.existsSync(first) ? path.dirname(first) : '.');
}

function optionsOf(invocation: Invocation, form: Form): Omit<AssetParams, 'action'> {
  const { flags } = invocation;
  const text = (name: string): string | undefined => flags[name] as string | undefined;
  const isOn = (name: string): true | undefined => flags[name] === true || undefined;
  const take = (['ours', 'theirs'] as const).flatMap((side) =>
    (text(side)?.split(',') ?? []).map((id) => [id === 'all' ? '*' : id, side] as const),
  );
  return {
    component: text('component'),
    componentIndex: numberFlag(invocation, 'component-index'),
    property: text('property'),
    root: text('root'),
    depth: numberFlag(invocation, 'depth'),
    includeComponents: isOn('components'),
    take: take.length > 0 ? Object.fromEntries(take) : undefined,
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

/** A path is the project's if it begins like one, and else the working directory's if that is in the project. */
function fromHere(text: string, projectPath: string): string {
  const root = findProject(projectPath);
  const file = path.resolve(text);
  const isHere =
    fs.existsSync(file) || (/[./\\]/.test(text) && fs.existsSync(path.dirname(file)) && process.cwd() !== root);
  if (/^(Assets|Packages|ProjectSettings)([\\/]|$)/.test(text) || !isHere || findProject(path.dirname(file)) !== root)
    return text;
  return /[\\/]$/.test(text) ? file + path.sep : file;
}
