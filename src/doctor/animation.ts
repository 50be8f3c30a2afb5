import { after, folder, holds, root, type Step } from './step.js';

/** Steps that test what the animation commands assume of Unity's native code. */

const path = `${folder}/Lift.controller`;
const target = `${root}/Lift`;
const lift = `GameObject.Find("${target}")`;
const curves = [
  { property: 'position.y', keys: [[0, 3]] },
  { property: 'rotation.y', keys: [[0, 90]] },
];
const states = [{ name: 'Down' }, { name: 'Up', clip: { loop: true, curves } }];
const partsOfFile = `AssetDatabase.LoadAllAssetsAtPath("${path}")`;
const reimport = `AssetDatabase.ImportAsset("${path}", ImportAssetOptions.ForceUpdate);`;

export const animating: Step[] = [
  { name: 'object to animate', command: 'create_object', params: { name: 'Lift', parent: root } },
  {
    command: 'set_animator',
    params: {
      path,
      target,
      states,
      parameters: [{ name: 'Go', type: 'trigger' }],
      transitions: [{ from: 'Down', to: 'Up', conditions: ['Go'] }],
    },
    excuses: ['unsupported'],
    after: 'object to animate',
  },
  ...after('set_animator', [
    {
      name: 'animatable properties',
      command: 'set_clip',
      params: {
        path: `${folder}/Fade.anim`,
        curves: [
          { component: 'SpriteRenderer', property: 'color.a', keys: [[2, 0]] },
          { component: 'SpriteRenderer', property: 'sprite', keys: [[0, null]] },
          { path: 'Child', property: 'active', keys: [[0, false]] },
        ],
      },
      shows: '"length":2',
    },
    {
      name: 'remove a state',
      command: 'set_animator',
      params: { path, states: [{ name: 'Down' }, { name: 'Aside' }] },
    },
    { name: 'undo its removal', command: 'undo', shows: path, after: 'remove a state' },
    {
      ...holds(
        'Undo of sub-assets',
        `${reimport} var names = ${partsOfFile}.Where(one => one != null).Select(one => one.name).ToList();
        return names.Count(name => name == "Up") == 2 && !names.Contains("Aside") &&
          System.IO.File.ReadAllText("${path}").Contains("m_ConditionEvent: Go");`,
      ),
      after: 'undo its removal',
    },
    { command: 'inspect_animation', params: { target }, shows: '"property":"rotation","keys":[[0,[0,90,0]]]' },
  ]),
];

const plays: Step = {
  ...holds(
    'Animator plays',
    `var animator = ${lift}.GetComponent<Animator>();
    animator.SetTrigger("Go");
    for (var frame = 0; frame < 3; frame++) animator.Update(0.1f);
    return animator.GetCurrentAnimatorStateInfo(0).IsName("Up") && animator.GetCurrentAnimatorStateInfo(0).loop &&
      Mathf.Abs(animator.transform.localPosition.y - 3) + Mathf.Abs(animator.transform.localEulerAngles.y - 90) < 0.1f;`,
  ),
  after: 'Animator in Play mode',
};

export const animatorInPlayMode: Step[] = [
  {
    name: 'Animator in Play mode',
    command: 'inspect_animation',
    params: { target },
    shows: '"state":"Down"',
    excuses: ['unsupported'],
  },
  plays,
];
