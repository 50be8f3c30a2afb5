import path from 'node:path';
import * as z from 'zod/mini';
import { isFile, listFolder, readJson } from '../common/files.js';
import { thisMachine, unityPlaces } from './machine.js';
import { compareVersions, versionIn } from './versions.js';

export interface Installation {
  version: string;
  /** The executable. */
  path: string;
}

const locatedSchema = z.object({ version: z.string(), location: z.union([z.string(), z.array(z.string())]) });

/** The Editors that Unity Hub installed or was shown, newest first. */
export function installedEditors(machine = thisMachine()): Installation[] {
  const { hubRoot, hubConfigs } = unityPlaces(machine);
  const hubFiles = <T>(name: string, schema: z.ZodMiniType<T>): T[] =>
    hubConfigs.flatMap((folder) => readJson(path.join(folder, name), schema) ?? []);
  const inRoots = [...hubFiles('secondaryInstallPath.json', z.string()), hubRoot].flatMap((root) =>
    root ? listFolder(root).map((name) => ({ version: name, location: path.join(root, name) })) : [],
  );
  const located = [
    ...hubFiles('editors-v2.json', z.object({ data: z.array(z.unknown()) })).flatMap(({ data }) => data),
    ...hubFiles('editors.json', z.record(z.string(), z.unknown())).flatMap((editors) => Object.values(editors)),
  ].flatMap((entry) => locatedSchema.safeParse(entry).data ?? []);

  const found = new Map<string, Installation>();
  for (const entry of [...inRoots, ...located])
    for (const location of [entry.location].flat()) {
      const [version, executable] = [versionIn(entry.version), executableAt(location, machine)];
      if (version && executable) found.set(executable, { version, path: executable });
    }
  return [...found.values()].sort((a, b) => compareVersions(b.version, a.version));
}

/** Takes the executable, a macOS bundle, or the folder of a version. */
export function executableAt(location: string, machine = thisMachine()): string | undefined {
  const parts = unityPlaces(machine).executable.split('/');
  return [location, ...parts.map((_, index) => path.join(location, ...parts.slice(index)))]
    .map((file) => path.resolve(file))
    .find(isFile);
}
