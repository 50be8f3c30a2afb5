import path from 'node:path';
import fs from 'fs-extra';
import { after, folder, holds, root, type Step } from './step.js';

const type = `${root}Late`;
const file = `${folder}/${type}.cs`;

/** Steps that write a script behind Unity's back, as an agent does. */
export const staleCode: Step[] = [
  {
    name: 'new script noticed',
    command: 'status',
    params: async ({ project }) => {
      await fs.writeFile(path.join(project, file), `public static class ${type} { public const int Value = 7; }\n`);
      return {};
    },
    shows: file,
  },
  ...after('new script noticed', [holds('compiled before use', `${type}.Value == 7`)]),
  ...after('compiled before use', [{ name: 'nothing left stale', command: 'status', lacks: 'staleScripts' }]),
];
