import type { Editor } from '../support/editor.js';
import { historyOf } from '../support/fixtures.js';
import { faultsIn } from './changes.js';
import { ask, differences, overridesOf, plainFilesOf, setupOf, unsavedOf, valuesOf, type Snapshot } from './oracle.js';
import { has, onlyReads, sourceOf, type Trial } from './scripts.js';

/** What a script's transaction promises. Each check gives the ways in which a trial broke it. */

export interface Stage {
  editor: Editor;
  trial: Trial;
  /** Runs the trial's script through the bridge. */
  run(fails: boolean): Promise<any>;
}

export const stageOf = (editor: Editor, trial: Trial): Stage => ({
  editor,
  trial,
  async run(fails) {
    const send = (): Promise<any> => editor.bridge.call('run_script', { source: sourceOf(trial), args: { fails } });
    // The oracle opens scenes behind the bridge's back, and is refused once for it.
    const answer = await send();
    return answer.error?.code === 'scene_changed' ? send() : answer;
  },
});

const compare = (before: Snapshot, after: Snapshot, ...views: ((one: Snapshot) => Record<string, unknown>)[]) =>
  views.flatMap((view) => differences(view(before), view(after)));
const diskOf = (snapshot: Snapshot) => snapshot.disk;
const refusal = (what: string, answer: any) => [`${what} failed: ${answer.error.code}: ${answer.error.message}`];

/** A script that saves also saves what a person had left unsaved. That may stay on disk, but may never be lost. */
function notBack({ trial }: Stage, before: Snapshot, after: Snapshot) {
  const unsaved = [...before.dirtyScenes, ...before.objects.filter((one) => one.isDirty).map((one) => one.file)];
  const isPersons = (file: string) =>
    has(trial, 'saves') && unsaved.includes(file) && after.disk[file]?.includes('unsaved');
  const { dirtyScenes, dirtyAssets } = unsavedOf(after);
  return [
    ...compare(before, after, valuesOf, overridesOf, setupOf),
    ...compare(before, after, diskOf).filter((line) => !isPersons(line.split(':')[0])),
    ...unsaved
      .filter((file) => /(Main\.unity|Stats\.asset)$/.test(file) && trial.start === 'unsaved' && !isPersons(file))
      .filter((file) => !`${dirtyScenes},${dirtyAssets}`.includes(file))
      .map((file) => `${file} has a person's unsaved edit, and is no longer dirty`),
  ];
}

const undoErrors = (...snapshots: Snapshot[]) =>
  snapshots.flatMap(({ errors }) => errors).filter((text) => /Assertion|dangling|more often|without a call/.test(text));

async function rollback(stage: Stage) {
  const { editor, trial } = stage;
  const before = await ask(editor, 'reset', trial);
  const { error } = await stage.run(true);
  const after = await ask(editor, 'look');
  if (error?.code !== 'runtime_error') return [`the throw was answered with ${JSON.stringify(error)}`];
  if (has(trial, 'closes') && error.rolledBack === 'partial') return undoErrors(after);
  // Auto Save writes an open prefab between frames, and writes it back only after the answer.
  const isAutoSaved = trial.start === 'stage' && trial.pace !== 'sync';
  const mayBePartial = has(trial, 'opaque') || isAutoSaved || (has(trial, 'saves') && trial.start === 'unsaved');
  return [
    ...notBack(stage, before, after),
    ...(trial.start === 'unsaved' ? [] : compare(before, after, unsavedOf)),
    ...undoErrors(after),
    ...(error.rolledBack === 'partial' && !mayBePartial
      ? [`it is said to be partial: ${JSON.stringify(error.left)}`]
      : []),
  ];
}

async function listing({ editor, trial }: Stage, answer: any, before: Snapshot, after: Snapshot) {
  if (has(trial, 'closes')) return [];
  const isCut = answer.changesOmitted || /propertiesOmitted|\$cut/.test(JSON.stringify(answer.changes ?? []));
  const changes = (isCut ? (await historyOf(editor)).findLast((record) => record.changes) : answer).changes ?? [];
  const faults = [...faultsIn(changes, before, after)];
  if (onlyReads(trial))
    faults.push(...compare(before, after, valuesOf, diskOf, unsavedOf, ({ undo }) => ({ undo: undo.join() })));
  return faults.length > 0 ? [...faults, `changes: ${JSON.stringify(changes)}`] : [];
}

async function revert(stage: Stage, answer: any, before: Snapshot, after: Snapshot) {
  const { editor, trial } = stage;
  if (notBack(stage, before, after).length === 0) return [];
  const reverted: any = await editor.bridge.call('revert', { id: answer.id });
  if (has(trial, 'closes')) return undoErrors(await ask(editor, 'look'));
  if (!reverted.ok) return refusal('revert', reverted);
  const back = await ask(editor, 'look');
  const faults = [...notBack(stage, before, back), ...undoErrors(after, back)];
  if (faults.length > 0 || has(trial, 'imports') || compare(before, after, diskOf).length > 0) return faults;
  await editor.bridge.call('undo', { action: 'redo' });
  const again = await ask(editor, 'look');
  return [...compare(after, again, valuesOf), ...undoErrors(again)].map((line) => `after redo, ${line}`);
}

async function success(stage: Stage) {
  const before = await ask(stage.editor, 'reset', stage.trial);
  const answer = await stage.run(false);
  const after = await ask(stage.editor, 'look');
  if (!answer.ok) return [];
  const unlisted = await listing(stage, answer, before, after);
  return [...(await revert(stage, answer, before, after)).map((line) => `reverted, ${line}`), ...unlisted];
}

/** The same steps as project code are the measure: for the result, for the objects, and for what a save keeps. */
async function meaning(stage: Stage) {
  const { editor, trial } = stage;
  await ask(editor, 'prepare', trial);
  const plain = await ask(editor, 'run', trial);
  const plainKept = await ask(editor, 'save', trial);
  await ask(editor, 'prepare', trial);
  const answer = await stage.run(false);
  const tracked = await ask(editor, 'look');
  if (plain.thrown)
    return JSON.stringify(answer.error ?? '').includes(plain.thrown) ? [] : [`no ${plain.thrown} was thrown`];
  if (!answer.ok) return refusal('the script', answer);
  const faults = [
    ...differences({ result: plain.said }, { result: answer.result.value ?? '' }),
    ...compare(plain, tracked, valuesOf, setupOf),
    ...tracked.errors.filter((text) => !plain.errors.includes(text)).map((text) => `it logged: ${text}`),
  ];
  for (const command of ['save_scene', 'save_assets']) {
    const saved = await editor.bridge.call(command);
    if (!saved.ok) return refusal(command, saved);
  }
  const kept = await ask(editor, 'reopen', trial);
  return [...faults, ...compare(plainKept, kept, valuesOf, plainFilesOf).map((line) => `once saved, ${line}`)];
}

export const promises = { rollback, success, meaning };
