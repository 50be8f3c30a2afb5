import path from 'node:path';
import fs from 'fs-extra';
import * as z from 'zod/mini';
import { readJson } from '../common/files.js';
import { modes, profiles, settingsFile, type Settings } from './settings.js';

const mirrorSchema = z.object({ mode: z.enum(modes), profile: z.enum(profiles), of: z.string() });

/** A sandbox has a per-user folder of its own, and learns the user's choice from this copy. The Editor writes it too. */
const mirrorFile = (project: string): string => path.join(project, 'Library/DSHUnityBridge/mode.json');

export function writeMirror(project: string, { mode, profile }: Settings): void {
  fs.outputJsonSync(mirrorFile(project), { mode, profile, of: settingsFile(project) });
}

/** Undefined where this process reads the original. */
export function readMirror(project: string): Omit<Settings, 'allow'> | undefined {
  const mirror = readJson(mirrorFile(project), mirrorSchema);
  if (!mirror || path.resolve(mirror.of) === path.resolve(settingsFile(project))) return undefined;
  return { mode: mirror.mode, profile: mirror.profile };
}
