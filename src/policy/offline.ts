import type { TaskError } from '../queue/envelope.js';
import { readMirror } from './mirror.js';
import { readSettings, type Settings } from './settings.js';

/** test/contract/hidden-files.json holds the Editor to the same. */
const hiddenFiles = {
  full: undefined,
  guide: /\.(unity|mat)$/i,
  noSceneAuthoring: /\.(unity|mat|prefab)$/i,
  readOnly: /^/,
};

export interface OfflineChange {
  /** The files that it writes, moves or deletes. */
  paths: string[];
  dryRun?: boolean;
}

/** Why the project's mode forbids a change that is made without the Editor and keeps a copy of each file. */
export function offlineRefusal(project: string, change: OfflineChange): TaskError | undefined {
  const mirrored = readMirror(project);
  return refusalBy(readSettings(project), change) ?? (mirrored && refusalBy(mirrored, change));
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
