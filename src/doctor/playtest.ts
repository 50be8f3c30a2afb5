import { findRecorded } from '../queue/journal.js';
import { layoutOf } from '../queue/layout.js';
import { after, holds, root, someFrames, type Params, type Run, type Step } from './step.js';

const key = `"${root}Playtest"`;
const started = 'playtest from Edit mode';
const passed = '"outcome":"passed"';
const playtest = (name: string, steps: object[], more: Partial<Step> = {}): Step => ({
  name,
  command: 'playtest',
  params: { steps },
  shows: passed,
  ...more,
});

const paint = `var eye = new GameObject("${root}Eye").AddComponent<Camera>();
  (eye.depth, eye.cullingMask, eye.clearFlags, eye.backgroundColor) = (100, 0, CameraClearFlags.SolidColor, Color.red);
  var last = Time.frameCount + 1;
  void Paint() {
    if (eye != null && Time.frameCount <= last) return;
    Canvas.willRenderCanvases -= Paint;
    if (eye != null) eye.backgroundColor = Color.blue;
  }
  Canvas.willRenderCanvases += Paint;
  return true;`;

function sheetIsRed(run: Run): Params {
  const answer = findRecorded(layoutOf(run.project), run.idOf('contact sheet') ?? '')?.envelope;
  const sheet = answer?.ok ? (answer.result.sheet as { path?: string } | undefined) : undefined;
  if (!sheet?.path)
    return { code: 'throw new DSH.UnityBridge.CommandException("unsupported", "There is no picture.");' };
  return {
    code: `var picture = new Texture2D(1, 1);
    picture.LoadImage(System.IO.File.ReadAllBytes(${JSON.stringify(sheet.path)}));
    var middle = picture.GetPixel(picture.width / 2, picture.height / 2);
    Object.DestroyImmediate(picture);
    return middle.r > middle.b;`,
  };
}

/** In the scratch scene, from Edit mode and back. */
export const playtestSteps = (excuses: string[]): Step[] => [
  holds(
    "a seed's first number",
    `Random.InitState(0); SessionState.SetFloat(${key}, Random.value); Random.InitState(Environment.TickCount); return true;`,
  ),
  {
    name: started,
    command: 'playtest',
    params: {
      stay: true,
      steps: [{ wait: 10 }, { expect: 'Mathf.Abs(Time.deltaTime - Time.timeScale / 60) < 1e-5f' }],
    },
    shows: passed,
    lacks: 'seeded',
    excuses,
  },
  ...after(started, [
    playtest('Random is seeded', [{ expect: `Random.value == SessionState.GetFloat(${key}, -1)` }], {
      otherwise: 'Something else draws from Random as the game starts. Playtests repeat only if that does too.',
    }),
    holds(
      'it stays paused',
      `var frame = Time.frameCount; ${someFrames}
      SessionState.SetInt(${key} + "Frame", frame); SessionState.SetFloat(${key}, Time.realtimeSinceStartup);
      SessionState.SetInt(${key} + "Rate", Application.targetFrameRate); Application.targetFrameRate = 30;
      return EditorApplication.isPaused && Time.frameCount == frame;`,
    ),
    playtest('frames are counted', [
      { wait: 300 },
      { expect: `Time.frameCount == SessionState.GetInt(${key} + "Frame", 0) + 300` },
    ]),
    holds(
      'faster than real time',
      `Time.realtimeSinceStartup - SessionState.GetFloat(${key}, 0) < 5`,
      'Playtests take longer than the time that they play. They are faster while Unity has the focus.',
    ),
    holds(
      'it stops at its last frame',
      `Application.targetFrameRate = SessionState.GetInt(${key} + "Rate", -1);
      return Time.frameCount == SessionState.GetInt(${key} + "Frame", 0) + 300;`,
    ),
    { ...holds('paint the frames', paint), excuses: ['compile_error'] },
    playtest('contact sheet', [{ screenshot: true }], { shows: '"sheet"', otherwise: 'Playtests give no pictures.' }),
    {
      ...holds('a picture shows its frame', '', "A playtest's picture may be of a later frame than its label says."),
      params: sheetIsRed,
      after: 'paint the frames',
      excuses: ['unsupported'],
    },
    { name: 'playtest leaves Play mode', command: 'playtest', params: { steps: [], stay: false }, shows: passed },
    holds('time step restored', '!Application.isPlaying && Time.captureDeltaTime == 0'),
  ]),
];
