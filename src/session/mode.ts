import { isDeepStrictEqual } from 'node:util';
import { findProject } from '../editor/project.js';
import { notAProject } from '../editor/routing.js';
import { readMirror, writeMirror } from '../policy/mirror.js';
import {
  modes,
  named,
  profiles,
  readSettings,
  settingsFile,
  writeSettings,
  type Settings,
} from '../policy/settings.js';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { Refusal } from '../queue/refusal.js';
import type { Session } from './session.js';

export interface ModeChoice {
  mode?: string;
  profile?: string;
  allow?: string[];
  disallow?: string[];
}

const timeoutMs = 3000;

/** Stores what is chosen, if anything, and gives the project's settings. Throws a refusal for a bad choice. */
export async function chooseMode(session: Session, project: string, choice: ModeChoice): Promise<Envelope> {
  const name = { id: '', command: 'mode' };
  if (!findProject(project)) return failure(name, notAProject(project));
  const isChoice = Object.values(choice).some((given) => given !== undefined);
  if (isChoice) writeSettings(project, changed(readSettings(project), choice));
  const [settings, file] = [readSettings(project), settingsFile(project)];
  if (settings.fault)
    return failure(name, {
      code: 'invalid_state',
      message: `${settings.fault} Only reads run until you choose again, as with "mode auto --profile full".`,
    });
  const obeyed = await otherSettingsInEditor(session, project, settings);
  if (!obeyed) {
    if (isChoice) writeMirror(project, settings);
    return success(name, { projectPath: project, ...settings, file, offlineEditsAlsoObey: readMirror(project) });
  }
  return failure(name, {
    code: 'invalid_state',
    message:
      `The open Editor does not read ${file}, as when it runs as another user, outside this sandbox or with another ` +
      'UNITY_BRIDGE_HOME. It obeys the settings below. Choose in Tools > DSH > Unity Bridge > Window.',
    ...obeyed,
  });
}

/** What the project's open Editor obeys, if it answers and that is not what this process has stored. */
async function otherSettingsInEditor(
  session: Session,
  projectPath: string,
  stored: Settings,
): Promise<object | undefined> {
  const status = await session.call({ projectPath, launchesNothing: true }, 'status', {}, { timeoutMs });
  if (!status.ok) return undefined;
  const { mode, profile, allow = [] } = status.result;
  const isSame = isDeepStrictEqual([mode, profile, allow], [stored.mode, stored.profile, [...new Set(stored.allow)]]);
  return isSame ? undefined : { mode, profile, allow };
}

function changed(before: Settings, { mode, profile, allow = [], disallow = [] }: ModeChoice): Settings {
  const unknown = disallow.find((entry) => !before.allow.includes(entry));
  const listed = before.allow.join(', ') || 'it is empty';
  if (unknown) throw new Refusal('invalid_param', `'${unknown}' is not on the allow list: ${listed}.`);
  return {
    mode: oneOf(modes, mode ?? before.mode, 'mode'),
    profile: oneOf(profiles, profile ?? before.profile, 'profile'),
    allow: [...new Set([...before.allow, ...allow])].filter((entry) => !disallow.includes(entry)),
  };
}

function oneOf<T extends string>(known: readonly T[], given: string, what: string): T {
  const found = named(known, given);
  if (!found) throw new Refusal('invalid_param', `There is no ${what} '${given}'. Choose one of ${known.join(', ')}.`);
  return found;
}
