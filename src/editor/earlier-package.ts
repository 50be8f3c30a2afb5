import path from 'node:path';
import fs from 'fs-extra';
import { packageFolder } from './package-source.js';

/** The package of dsh-unity-2022 has our name and version. Its TCP server tells it apart. */

const ownFiles = ['Editor/BridgeServer.cs', 'Editor/BridgeDiscovery.cs'];

export function hasEarlierPackage(project: string): boolean {
  const folder = packageFolder(project);
  return ownFiles.every((file) => fs.existsSync(path.join(folder, file)));
}

/** Takes it out of Packages whole, and gives the folder of its copy, which Unity does not import. */
export async function setEarlierPackageAside(project: string): Promise<string> {
  const [folder, copies] = [packageFolder(project), path.join(project, 'Logs')];
  await fs.ensureDir(copies);
  const copy = await fs.mkdtemp(path.join(copies, 'dsh-unity-2022-package-'));
  await fs.copy(folder, copy, { dereference: true });
  await fs.remove(folder);
  return copy;
}

/** For a project that gets it through the Package Manager. */
export function whyEarlierSource(managed: string | undefined): string | undefined {
  if (!managed?.includes('dsh-unity-2022')) return undefined;
  return `The project gets the package of dsh-unity-2022 from ${managed}. Remove it in Unity's Package Manager first.`;
}
