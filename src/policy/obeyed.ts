import { isDeepStrictEqual } from 'node:util';
import { connect } from '../client/index.js';
import type { Settings } from './settings.js';

const timeoutMs = 3000;

/** What the project's open Editor obeys, if it answers and that is not what this process has stored. */
export async function otherSettingsInEditor(project: string, stored: Settings): Promise<object | undefined> {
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
