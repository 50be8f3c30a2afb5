import * as z from 'zod/mini';
import type { TaskError } from '../queue/envelope.js';
import { readJson } from '../queue/files.js';
import { layoutOf } from '../queue/layout.js';
import { modes, profiles, readSettings, type Settings } from './settings.js';

/** As in Policy/Surface.cs. */
const hiddenFiles = {
  full: undefined,
  guide: /\.(unity|mat)$/i,
  noSceneAuthoring: /\.(unity|mat|prefab)$/i,
  readOnly: /^/,
};

const announcedSchema = z.object({ mode: z.enum(modes), profile: z.enum(profiles) });

export interface OfflineChange {
  /** The files that it writes, moves or deletes. */
  paths: string[];
  dryRun?: boolean;
}

/** Why the project's mode forbids a change that is made without the Editor and keeps a copy of each file. */
export function offlineRefusal(project: string, change: OfflineChange): TaskError | undefined {
  // A sandbox has a per-user folder of its own, and learns the user's choice only from the open Editor.
  const announced = readJson(layoutOf(project).editorRecord, announcedSchema);
  return refusalBy(readSettings(project), change) ?? (announced && refusalBy(announced, change));
}

function refusalBy({ mode, profile, fault }: Omit<Settings, 'allow'>, change: OfflineChange): TaskError | undefined {
  const refusal = (code: string, message: string): TaskError => ({ code, message, ran: 'no' });
  if (fault) return refusal('surface_excluded', `${fault} Only reads run until the user chooses a mode again.`);
  const hidden = change.paths.find((path) => hiddenFiles[profile]?.test(path));
  if (hidden !== undefined || profile === 'readOnly')
    return refusal(
      'surface_excluded',
      `The user's profile '${profile}' excludes changes to ${hidden ?? 'the project'}. ` +
        'Do not work around it: tell the user what to do by hand.',
    );
  if (mode !== 'approval' || change.dryRun) return undefined;
  return refusal(
    'mode_restricted',
    'The user approves each change, which only the Editor can ask for. Make it with a command in the open Editor.',
  );
}
