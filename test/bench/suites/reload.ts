import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { summarize } from '../../../src/common/timing.js';
import { startStandIn } from '../../stand-in/index.js';
import { createProject } from '../../support/editor.js';
import { shown, type Row } from '../report.js';

const reloads = 20;

/** Reloads again and again, and notes the time from each request to the end of the new domain's first frame. */
const reloader = {
  'Assets/Editor/Reloader.cs': `using System.Diagnostics; using System.IO; using UnityEditor;
    [InitializeOnLoad] static class Reloader {
      static readonly Stopwatch age = Stopwatch.StartNew();
      static int frames;
      static Reloader() => EditorApplication.update += Update;
      static void Update() {
        var requested = long.Parse(SessionState.GetString("requested", "0"));
        if (++frames == 2 && requested > 0)
          File.AppendAllText("reloads", (Stopwatch.GetTimestamp() - requested) * 1000000 / Stopwatch.Frequency + " ");
        if (frames <= 2 || age.ElapsedMilliseconds < 400) return;
        EditorApplication.update -= Update;
        SessionState.SetString("requested", Stopwatch.GetTimestamp().ToString());
        EditorUtility.RequestScriptReload();
      }
    }`,
};

export default async function* (): AsyncGenerator<Row> {
  const [ours, bare] = [await timeReloads(true), await timeReloads(false)];
  const added = ours.medianMs - bare.medianMs;
  yield {
    case: 'a domain reload, against one without the package',
    measured: `${shown(ours)}, ${added.toFixed(1)} ms more`,
    baseline: `${bare.medianMs} ms`,
    target: 'under 30 ms more',
    met: added < 30,
  };
}

async function timeReloads(hasPackage: boolean) {
  const project = await createProject(reloader);
  if (!hasPackage) await fs.remove(path.join(project, 'Packages'));
  const editor = await startStandIn(project, { unfocused: false });
  const microseconds = async () =>
    (await fs.readFile(path.join(project, 'reloads'), 'utf8').catch(() => '')).split(' ').filter(Boolean);
  while ((await microseconds()).length < reloads) await sleep(500);
  await editor.kill();
  const timing = summarize((await microseconds()).map((each) => Number(each) / 1000));
  await fs.remove(project);
  return timing;
}
