import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import type { Timing } from '../../../src/common/timing.js';
import { readFiles } from '../../../src/editor/shipped.js';
import { startStandIn } from '../../stand-in/index.js';
import { createProject } from '../../support/editor.js';
import { shown, type Row } from '../report.js';
import { inTurn } from '../turns.js';

/** Reloads when it finds the file "reload", and writes the file "loaded" after each domain's first frame. */
const reloader = {
  'Assets/Editor/Reloader.cs': `using System.IO; using UnityEditor;
    [InitializeOnLoad] static class Reloader {
      static int frames;
      static Reloader() => EditorApplication.update += Update;
      static void Update() {
        if (++frames == 2) File.WriteAllText("loaded", "");
        if (frames <= 2 || !File.Exists("reload")) return;
        File.Delete("reload");
        EditorUtility.RequestScriptReload();
      }
    }`,
};

export default async function* (): AsyncGenerator<Row> {
  const editors = [await open(), await open(disarm), await open(fs.remove)];
  const reloads = editors.map(({ reload }) => reload);
  const [ours, disarmed, bare] = await inTurn(30, 1, reloads);
  for (const { close } of editors) await close();
  const against = (name: string, baseline: Timing): Row => {
    const added = ours.medianMs - baseline.medianMs;
    const measured = `${shown(ours)}, ${added.toFixed(1)} ms more`;
    return { case: name, measured, baseline: `${baseline.medianMs} ms`, target: 'under 30 ms more', met: added < 30 };
  };
  yield against('a domain reload, against one without the package', bare);
  yield against('against one that loads the package but runs none of it', disarmed);
}

/** Leaves the stand-in's share: it loads the assembly, and searches it for attributes by reflection. */
async function disarm(folder: string) {
  for (const [name, bytes] of await readFiles(folder))
    await fs.writeFile(path.join(folder, name), bytes.toString().replaceAll('[InitializeOnLoadMethod]', ''));
}

async function open(changePackages?: (folder: string) => Promise<void>) {
  const project = await createProject(reloader);
  await changePackages?.(path.join(project, 'Packages'));
  const editor = await startStandIn(project, { unfocused: false });
  const loaded = path.join(project, 'loaded');
  const untilLoaded = async () => {
    while (!fs.existsSync(loaded)) await sleep(1);
    const done = performance.now();
    await sleep(300);
    await fs.remove(loaded);
    return done;
  };
  await untilLoaded();
  return {
    reload: () => fs.writeFile(path.join(project, 'reload'), '').then(untilLoaded),
    close: () => editor.kill().then(() => fs.remove(project)),
  };
}
