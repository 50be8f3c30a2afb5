import { isDeepStrictEqual } from 'node:util';
import { connect } from '../../client/index.js';
import { findProject } from '../../editor/project.js';
import { notAProject } from '../../editor/routing.js';
import { readMirror, writeMirror } from '../../policy/mirror.js';
import {
  modes,
  named,
  profiles,
  readSettings,
  settingsFile,
  writeSettings,
  type Settings,
} from '../../policy/settings.js';
import { failure, success, type Envelope } from '../../queue/envelope.js';
import { UsageError, type Invocation } from './subcommand.js';

const timeoutMs = 3000;

export async function mode({ args: [chosen], flags }: Invocation): Promise<Envelope> {
  const name = { id: '', command: 'mode' };
  // An Editor that merely happens to be open does not choose the project.
  const folder = String(flags.project ?? process.cwd());
  const project = findProject(folder);
  if (!project) return failure(name, notAProject(folder));

  const before = readSettings(project);
  const isChoice = [chosen, flags.profile, flags.allow, flags.disallow].some((given) => given !== undefined);
  if (isChoice) {
    const [added, removed] = [listOf(flags.allow), listOf(flags.disallow)];
    const unknown = removed.find((entry) => !before.allow.includes(entry));
    if (unknown)
      throw new UsageError(`'${unknown}' is not on the allow list: ${before.allow.join(', ') || 'it is empty'}.`);
    writeSettings(project, {
      mode: oneOf(modes, chosen ?? before.mode, 'mode'),
      profile: oneOf(profiles, String(flags.profile ?? before.profile), 'profile'),
      allow: [...new Set([...before.allow, ...added])].filter((entry) => !removed.includes(entry)),
    });
  }
  const [settings, file] = [readSettings(project), settingsFile(project)];
  if (settings.fault)
    return failure(name, {
      code: 'invalid_state',
      message: `${settings.fault} Only reads run until you choose again, as with "mode auto --profile full".`,
    });
  const obeyed = await otherSettingsInEditor(project, settings);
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
async function otherSettingsInEditor(project: string, stored: Settings): Promise<object | undefined> {
  const bridge = connect({ projectPath: project, origin: 'cli' });
  try {
    const status = await bridge.call('status', {}, { timeoutMs });
    if (!status.ok) return undefined;
    const { mode, profile, allow = [] } = status.result;
    const isSame = isDeepStrictEqual([mode, profile, allow], [stored.mode, stored.profile, [...new Set(stored.allow)]]);
    return isSame ? undefined : { mode, profile, allow };
  } finally {
    await bridge.close();
  }
}

function listOf(flag: string | boolean | undefined): string[] {
  return String(flag ?? '')
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function oneOf<T extends string>(known: readonly T[], given: string, what: string): T {
  const found = named(known, given);
  if (!found) throw new UsageError(`There is no ${what} '${given}'. Choose one of ${known.join(', ')}.`);
  return found;
}
