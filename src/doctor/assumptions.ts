import { root, scene, type Step } from './step.js';

/** Scripts that test what docs/unconfirmed.md lists, where no command would show it. */

const holds = (name: string, code: string, otherwise?: string): Step => ({
  name,
  command: 'eval',
  params: { code },
  shows: '"value":true',
  otherwise,
});

const someFrames = 'await System.Threading.Tasks.Task.Delay(300);';
const activeScene = 'UnityEngine.SceneManagement.SceneManager.GetActiveScene()';

export const inEditMode: Step[] = [
  holds(
    'order of roots',
    `var extra = new GameObject(); extra.transform.SetAsFirstSibling();
    var places = ${activeScene}.GetRootGameObjects().Select(one => one.transform.GetSiblingIndex()).ToList();
    UnityEngine.Object.DestroyImmediate(extra);
    return places.SequenceEqual(new[] { 0, 1 });`,
  ),
  holds(
    'Undo across frames',
    `var group = Undo.GetCurrentGroup(); ${someFrames} return Undo.GetCurrentGroup() == group;`,
    'A script that spans frames is several Undo steps. A click in Unity during the test causes this too.',
  ),
  holds(
    'context across await',
    `var kept = new System.Threading.AsyncLocal<bool> { Value = true }; ${someFrames} return kept.Value;`,
  ),
  holds('nested calls', 'int Depth(int left) => left == 0 ? 0 : Depth(left - 1) + 1; return Depth(1000) == 1000;'),
  holds(
    'list of test runs',
    `var framework = AppDomain.CurrentDomain.GetAssemblies()
      .FirstOrDefault(one => one.GetName().Name == "UnityEditor.TestRunner");
    var holder = framework?.GetType("UnityEditor.TestTools.TestRunner.TestRun.TestJobDataHolder");
    return framework == null || holder?.GetField("TestRuns") != null;`,
    "run_tests cannot see the user's own runs, and notices a lost run late.",
  ),
];

export const beforePlay: Step = holds(
  'background setting',
  `SessionState.SetBool("${root}", PlayerSettings.runInBackground); return true;`,
);

export const inPlayMode: Step[] = [
  holds('only the scratch plays', `Application.isPlaying && ${activeScene}.path == "${scene}"`),
  holds(
    'frames go on',
    `var first = Time.frameCount; ${someFrames} return Time.frameCount > first;`,
    'The game advances only while Unity has the focus.',
  ),
];

export const afterPlay: Step = {
  ...holds('background restored', `SessionState.GetBool("${root}", false) == PlayerSettings.runInBackground`),
  after: 'exit Play mode',
  fix: 'Check Run In Background in the Player settings.',
};
