import path from 'node:path';
import fs from 'fs-extra';

// The MCP SDK has libraries compiled into its own files, without their licences. They are devDependencies for those.
const compiledIn = /^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm;

/** Writes the licence of each package that has code in the bundles, given esbuild's results. */
export function writeLicences(builds) {
  const inputs = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap((output) => Object.keys(output.inputs).filter((file) => output.inputs[file].bytesInOutput > 0));
  const folders = [...new Set(inputs)].flatMap((file) => {
    const folder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];
    if (!folder) return [];
    return [
      folder,
      ...[...fs.readFileSync(file, 'utf8').matchAll(compiledIn)].map(([, name]) => `node_modules/${name}`),
    ];
  });
  const notices = ['.', ...new Set(folders.sort())].map(noticeOf);
  fs.outputFileSync('dist/LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
}

function noticeOf(folder) {
  const files = fs.existsSync(folder)
    ? fs.readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name))
    : [];
  if (files.length === 0) throw new Error(`${folder} is bundled, but has no licence file. Is it a devDependency?`);
  const texts = files.map((name) => fs.readFileSync(path.join(folder, name), 'utf8').trim());
  return `${fs.readJsonSync(path.join(folder, 'package.json')).name}\n\n${texts.join('\n\n')}\n`;
}
