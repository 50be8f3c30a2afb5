import path from 'node:path';
import fs from 'fs-extra';
import { packageRoot } from '../common/package-root.js';
import { attempt } from '../common/files.js';

/** The Unity package as one file of base64 by path, for Cowork, which may refuse a folder such as Compiler~. */
export const packedPackage = 'dist/unity-package.json';

/** Unity does not import Library/, and projects keep it out of version control. */
export const projectCli = 'Library/DSHUnityBridge/unity-bridge.cjs';

export const licences = 'dist/LICENSES.txt';

/** The project that holds this program, if it is the copy that `install` made. */
export function projectOfThisCli(): string | undefined {
  const isCopy = import.meta.filename.replaceAll(path.sep, '/').endsWith(`/${projectCli}`);
  return isCopy ? path.resolve(import.meta.filename, '../../..') : undefined;
}

/** Undefined for a project's copy of the CLI, which comes alone. */
export function shippedFolder(): string | undefined {
  return projectOfThisCli() ? undefined : packageRoot();
}

export async function shippedPackage(root: string): Promise<Map<string, Buffer>> {
  const folder = path.join(root, 'unity-package');
  if (await fs.pathExists(folder)) return readFiles(folder);
  const packed = (await fs.readJson(path.join(root, packedPackage))) as Record<string, string>;
  return new Map(Object.entries(packed).map(([name, content]) => [name, Buffer.from(content, 'base64')]));
}

/** Gives the CLI to agents that see nothing but the project. A clone that was never built has none to give. */
export async function copyCli(root: string, project: string): Promise<void> {
  const target = path.join(project, projectCli);
  const copies = { 'dist/cli.cjs': target, [licences]: path.join(path.dirname(target), path.basename(licences)) };
  for (const [name, file] of Object.entries(copies)) {
    const bytes = attempt(() => fs.readFileSync(path.join(root, name)));
    if (bytes && !attempt(() => fs.readFileSync(file))?.equals(bytes)) await fs.outputFile(file, bytes);
  }
}

/** Every file under a folder, by its path with forward slashes. */
export async function readFiles(folder: string): Promise<Map<string, Buffer>> {
  const names = (await fs.pathExists(folder)) ? await fs.readdir(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.map((name) => name.replaceAll(path.sep, '/')).sort();
  return new Map(
    files
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name))]),
  );
}
