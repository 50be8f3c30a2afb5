import { after, holds, root, type Step } from './step.js';

/** Steps that test, in Play mode, what `profile` assumes of Unity's profiler. */

const planted = 'slow code to profile';
const saved = `"${root}Profiler"`;
const marker = `${root}.Slow`;
const switches = 'UnityEditorInternal.ProfilerDriver.enabled + " " + UnityEditorInternal.ProfilerDriver.profileEditor';
const editLoop = (change: string): string => `using UnityEngine.LowLevel;
  var loop = PlayerLoop.GetCurrentPlayerLoop();
  var at = Array.FindIndex(loop.subSystemList, phase => phase.type == typeof(UnityEngine.PlayerLoop.Update));
  var systems = loop.subSystemList[at].subSystemList;
  loop.subSystemList[at].subSystemList = systems.${change}.ToArray();
  PlayerLoop.SetPlayerLoop(loop);`;

// Version is only a tag, by which the system is found again.
const slowSystem = `new PlayerLoopSystem { type = typeof(Version), updateDelegate = () => {
  if (!Application.isPlaying || Time.captureDeltaTime == 0) return;
  UnityEngine.Profiling.Profiler.BeginSample("${marker}");
  System.Threading.Thread.Sleep(40);
  GC.KeepAlive(new byte[200000]);
  UnityEngine.Profiling.Profiler.EndSample();
} }`;

const profile = (name: string, shows: string, otherwise?: string): Step => ({
  name,
  command: 'profile',
  params: { frames: 3, top: 1 },
  shows,
  otherwise,
});

export const profileSteps: Step[] = [
  holds(
    planted,
    `${editLoop(`Append(${slowSystem})`)}
    var eye = new GameObject("${root}Eye", typeof(Camera));
    GameObject.CreatePrimitive(PrimitiveType.Cube).transform.position = eye.transform.forward * 5;
    SessionState.SetString(${saved}, ${switches});
    return true;`,
  ),
  ...after(planted, [
    profile('all frames are profiled', '"frames":3,'),
    profile('self time', `"bySelfTime":[{"name":"${marker}"`),
    profile('allocations', `"byAllocation":[{"name":"${marker}"`),
    profile('draw calls', '"drawCalls":{', 'profile reports draw calls as unknown, unless the Game view is in sight.'),
    holds(
      'profiler restored',
      `${editLoop('Where(system => system.type != typeof(Version))')}
      return SessionState.GetString(${saved}, "") == ${switches};`,
    ),
  ]),
];
