// Usage: zip.ts [FILE]. Packs the built checkout as a plugin for Cowork.
import path from 'node:path';
import { zipSync } from 'fflate';
import fs from 'fs-extra';
import { packedPackage, readFiles } from '../src/editor/shipped.js';

const checkout = path.resolve(import.meta.dirname, '..');
const at = (name: string) => path.join(checkout, name);
const json = (value: unknown) => Buffer.from(JSON.stringify(value, undefined, 2));

const { name, version, license } = await fs.readJson(at('package.json'));
const plugin = await fs.readJson(at('.claude-plugin/plugin.json'));
plugin.mcpServers.unity.args = ['${CLAUDE_PLUGIN_ROOT}/dist/bin.cjs', 'mcp'];
const unityPackage = [...(await readFiles(at('unity-package')))].map(([file, bytes]) => [
  file,
  bytes.toString('base64'),
]);

const files = new Map<string, Buffer>([
  ['.claude-plugin/plugin.json', json(plugin)],
  // The bundles find their folder by this name. With no dependencies and no lock file, nobody runs npm on it.
  ['package.json', json({ name, version, license, exports: { './package.json': './package.json' } })],
  [packedPackage, json(Object.fromEntries(unityPackage))],
]);
const built = ['bin.cjs', 'cli.cjs', 'mcp.cjs', 'setup.cjs', 'report.js', 'report.css', 'LICENSES.txt'].map(
  (file) => `dist/${file}`,
);
for (const file of [...built, 'README.md', 'LICENSE']) files.set(file, await fs.readFile(at(file)));
for (const folder of ['commands', 'skills', 'docs'])
  for (const [file, bytes] of await readFiles(at(folder)))
    if (!/(^|\/)(\.|__pycache__)/.test(file)) files.set(`${folder}/${file}`, bytes);

// A zip without one top folder has been refused.
const entries = [...files].map(([file, bytes]) => [`${plugin.name}/${file}`, bytes]);
const zip = path.resolve(process.argv[2] ?? at(`${plugin.name}-${version}.zip`));
await fs.outputFile(zip, zipSync(Object.fromEntries(entries)));
console.log(zip);
