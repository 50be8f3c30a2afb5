import { after, holds, root, someFrames, type Step } from './step.js';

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
    holds('it stops at its last frame', `Time.frameCount == SessionState.GetInt(${key} + "Frame", 0) + 300`),
    playtest('contact sheet', [{ screenshot: true }], { shows: '"sheet"', otherwise: 'Playtests give no pictures.' }),
    { name: 'playtest leaves Play mode', command: 'playtest', params: { steps: [], stay: false }, shows: passed },
    holds('time step restored', '!Application.isPlaying && Time.captureDeltaTime == 0'),
  ]),
];
