import path from 'node:path';
import fs from 'fs-extra';
import { after, folder, holds, probeType, root, type Step } from './step.js';
import { probeSource } from './tracking.js';

const prefab = `${folder}/Used.prefab`;
const script = `${folder}/${probeType}.cs`;

const checkWith =
  (source: string): Step['params'] =>
  async ({ project }) => {
    await fs.writeFile(path.join(project, script), source);
    return {};
  };

/** They read a prefab that Unity itself has written, and the assembly that it has built. */
export const usageSteps: Step[] = [
  ...after('use it at once', [
    holds(
      'save a used script',
      `var used = new GameObject("${root}Used", typeof(${probeType}));
      var isSaved = PrefabUtility.SaveAsPrefabAsset(used, "${prefab}") != null;
      Object.DestroyImmediate(used);
      return isSaved;`,
    ),
  ]),
  ...after('save a used script', [
    {
      command: 'find_usages',
      params: { name: `${probeType}.marks` },
      shows: `"kind":"value","file":"${prefab}"`,
      otherwise: 'Assets are not saved as text, so their uses of code cannot be searched.',
    },
    {
      name: 'orphaned value',
      command: 'check_code',
      params: checkWith(probeSource.replace(' marks ', ' signs ')),
      shows: `"name":"${probeType}.marks"`,
      otherwise: 'check_code cannot warn of values that a rename loses.',
    },
    { name: 'no orphan left', command: 'check_code', params: checkWith(probeSource), lacks: `${probeType}.marks` },
    { name: 'compile after the checks', command: 'refresh_assets' },
  ]),
];
