import { activeScene, after, folder, holds, root, someFrames, type Step } from './step.js';

/** Steps for batches, reverts and a script's changes. They begin with the scratch scene saved. */

const note = `${folder}/Batch.txt`;
const making = [
  { command: 'create_object', params: { name: 'Passing', primitive: 'Cube', parent: root } },
  { command: 'write_file', params: { path: note, content: '' } },
  { command: 'set_transform', params: { target: { $ref: '$0.id' }, position: [1, 2, 3] } },
];
const isGone = `GameObject.Find("${root}/Passing") == null && !System.IO.File.Exists("${note}")`;

export const revertOf = (step: string, name: string): Step => ({
  name,
  command: 'revert',
  params: (run) => ({ id: run.idOf(step) }),
  shows: '"undone":"Bridge: ',
  after: step,
});

export const takingBack: Step[] = [
  {
    name: 'failing batch',
    command: 'batch',
    params: { steps: [...making, { command: 'delete_object', params: { target: `${root}/Nothing` } }] },
    refusal: 'not_found',
    shows: '"status":"rolled_back"',
  },
  { ...holds('rolled back', `${isGone} && !${activeScene}.isDirty`), after: 'failing batch' },
  { command: 'batch', params: { steps: making }, shows: '"status":"completed"' },
  ...after('batch', [
    holds('select by script', `Selection.activeObject = GameObject.Find("${root}"); ${someFrames} return true;`),
    revertOf('batch', 'revert'),
    { ...holds('reverted', isGone), after: 'revert' },
  ]),
  {
    name: "a script's objects",
    command: 'eval',
    params: {
      code: `var made = new GameObject("Scripted");
      made.transform.parent = GameObject.Find("${root}").transform;
      Undo.RegisterCreatedObjectUndo(made, "Create");`,
    },
    lists: `"kind":"created","path":"${root}/Scripted"`,
    otherwise: 'The answers to scripts do not list the objects that they create or delete.',
  },
  {
    name: "a script's files",
    command: 'eval',
    params: {
      code: `System.IO.File.WriteAllText("${folder}/Scripted.txt", "");
      AssetDatabase.ImportAsset("${folder}/Scripted.txt");`,
    },
    lists: `"kind":"created","path":"${folder}/Scripted.txt"`,
    otherwise: 'The answers to scripts do not list the files that they create, or list them as modified.',
  },
];
