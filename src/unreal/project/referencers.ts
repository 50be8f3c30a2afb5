import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import fs from 'fs-extra';
import { attempt } from '../../common/files.js';
import { Refusal } from '../../queue/refusal.js';
import { stopIfCancelled } from '../call.js';
import { listProject } from './content.js';
import { externalActorName } from './external-actors.js';
import { readHeader } from './package-file.js';
import { packageNameOf } from './project.js';

export interface Referencers {
  hard: string[];
  soft: string[];
  /** How many packages could not be read, and so may hide more. */
  unread?: number;
}

interface Scanned {
  stamp: string;
  /** Lower-case names, each between line ends, which takes far less memory than sets. */
  dependencies?: { hard: string; soft: string };
}

/** The last scan, so that the next one reads only the files that changed. */
let known = new Map<string, Scanned>();

/** No package records who uses it, so this looks at every header in the project. */
export async function findReferencers(project: string, name: string, signal?: AbortSignal): Promise<Referencers> {
  const wanted = `\n${name.toLowerCase()}\n`;
  const found: Referencers = { hard: [], soft: [] };
  const scanned = new Map<string, Scanned>();
  for (const file of (await listProject(project, signal)).files) {
    if (scanned.size % 64 === 63) await breathe();
    stopIfCancelled(signal);
    const { dependencies } = scanned.set(file, scan(file)).get(file)!;
    if (!dependencies) found.unread = (found.unread ?? 0) + 1;
    const kind = (['hard', 'soft'] as const).find((each) => dependencies?.[each].includes(wanted));
    const user =
      kind && (externalActorName(file) ?? packageNameOf(file, project) ?? path.relative(path.dirname(project), file));
    if (user && user.toLowerCase() !== name.toLowerCase()) found[kind].push(user);
  }
  known = scanned;
  return { ...found, hard: found.hard.sort(), soft: found.soft.sort() };
}

function scan(file: string): Scanned {
  const stats = attempt(() => fs.statSync(file));
  const stamp = `${stats?.size} ${stats?.ctimeMs} ${stats?.mtimeMs}`;
  const last = known.get(file);
  if (last?.stamp === stamp && last.dependencies) return last;
  const lists = stats?.isFile() ? attempt(() => readHeader(file).dependencies(), Refusal) : undefined;
  const joined = (names: string[]): string => `\n${names.join('\n')}\n`.toLowerCase();
  return { stamp, dependencies: lists && { hard: joined(lists.hard), soft: joined(lists.soft) } };
}
