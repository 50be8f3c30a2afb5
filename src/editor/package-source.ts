import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { attempt, isFault, listFolder, messageOf } from '../common/files.js';
import { readTextFile } from '../common/text.js';

export const packageName = 'com.dsh.unity-bridge';

const ownName = /"name"\s*:\s*"com\.dsh\.unity-bridge"/;
const withEntry = <T>(entry: z.ZodMiniType<T>): z.ZodMiniType<{ dependencies?: { [packageName]?: T } }> =>
  z.object({ dependencies: z.optional(z.object({ [packageName]: z.optional(entry) })) });

export interface PackageSource {
  /** The git URL, path or version from which the Package Manager gets the package. */
  managed?: string;
  /** Why nobody can tell whether it does. */
  fault?: string;
}

/** Unity knows an embedded package by its package.json, whatever its folder is called. A broken one counts too. */
export function packageFolder(project: string): string {
  const packages = path.join(project, 'Packages');
  const isOurs = (name: string): boolean =>
    ownName.test(attempt(() => readTextFile(path.join(packages, name, 'package.json'))) ?? '');
  return path.join(packages, listFolder(packages).find(isOurs) ?? packageName);
}

export function packageSource(project: string): PackageSource {
  const direct = entryIn(project, 'manifest.json', z.string(), 'Correct it');
  if (direct.entry !== undefined || direct.fault) return { managed: direct.entry, fault: direct.fault };
  // An embedded copy wins whatever other packages ask for.
  if (fs.existsSync(path.join(packageFolder(project), 'package.json'))) return {};
  const locked = z.object({ version: z.string(), depth: z.number() });
  const { entry, fault } = entryIn(project, 'packages-lock.json', locked, 'Correct it, or let Unity write a new one');
  // At a depth above 0 another package depends on it.
  return { managed: entry?.depth ? entry.version : undefined, fault };
}

function entryIn<T>(
  project: string,
  name: string,
  schema: z.ZodMiniType<T>,
  fix: string,
): { entry?: T; fault?: string } {
  const file = path.join(project, 'Packages', name);
  const because = (cause: string): { fault: string } => ({
    fault: `Packages/${name} ${cause}. It may pin a version of ${packageName}. ${fix}, then try again.`,
  });
  if (!fs.existsSync(file)) return {};
  try {
    const { data, error } = withEntry(schema).safeParse(JSON.parse(readTextFile(file)));
    if (!error) return { entry: data.dependencies?.[packageName] };
    return because(`has the wrong kind of value at ${error.issues[0]?.path.join('.') || 'its top'}`);
  } catch (error) {
    if (!isFault(error)) throw error;
    return because(`${error instanceof SyntaxError ? 'is not valid JSON' : 'cannot be read'}: ${messageOf(error)}`);
  }
}
