import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { nanoid } from 'nanoid';

/** Each test file has a per-user folder of its own, which the Editors and CLIs that it starts inherit. */
export const testUserFolder = path.join(tmpdir(), `bridge-user-${nanoid()}`);

for (const name of Object.keys(process.env)) if (name.startsWith('UNITY_BRIDGE_')) delete process.env[name];
process.env.UNITY_BRIDGE_HOME = testUserFolder;

export const removeUserFolder = () => fs.removeSync(testUserFolder);
process.once('exit', removeUserFolder);
