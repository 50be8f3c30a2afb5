import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { summarize, type Timing } from '../../../src/common/timing.js';
import { readFiles } from '../../../src/editor/shipped.js';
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
  const ours = await timeReloads();
  const against = (name: string, baseline: Timing): Row => {
    const added = ours.medianMs - baseline.medianMs;
    const measured = `${shown(ours)}, ${added.toFixed(1)} ms more`;
    return { case: name, measured, baseline: `${baseline.medianMs} ms`, target: 'under 30 ms more', met: added < 30 };
  };
  yield against('a domain reload, against one that loads the package but runs none of it', await timeReloads(disarm));
  yield against('against one without the package', await timeReloads(fs.remove));
}

/** Leaves the stand-in's share: it loads the assembly, and searches it for attributes by reflection. */
async function disarm(folder: string) {
  for (const [name, bytes] of await readFiles(folder))
    await fs.writeFile(path.join(folder, name), bytes.toString().replaceAll('[InitializeOnLoadMethod]', ''));
}

async function timeReloads(changePackages?: (folder: string) => Promise<void>) {
  const project = await createProject(reloader);
  await changePackages?.(path.join(project, 'Packages'));
  const editor = await startStandIn(project, { unfocused: false });
  const microseconds = async () =>
    (await fs.readFile(path.join(project, 'reloads'), 'utf8').catch(() => '')).split(' ').filter(Boolean);
  while ((await microseconds()).length < reloads) await sleep(500);
  await editor.kill();
  const timing = summarize((await microseconds()).map((each) => Number(each) / 1000));
  await fs.remove(project);
  return timing;
}
