import { homedir } from 'node:os';
import path from 'node:path';

/** What decides where Unity and the bridge keep their files. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

export interface UnityPlaces {
  /** Where Unity Hub installs Editors by default. */
  hubRoot: string;
  /** Where it keeps its settings. */
  hubConfigs: string[];
  /** The executable, from the folder of one version. */
  executable: string;
  /** The log of Editors before 6000.5 that were given no other. */
  globalLog: string;
}

export function thisMachine(): Machine {
  return { platform: process.platform, env: process.env, home: homedir() };
}

export function unityPlaces(machine = thisMachine()): UnityPlaces {
  const { platform, env, home } = machine;
  if (platform === 'win32')
    return {
      hubRoot: path.join(env.ProgramFiles || 'C:\\Program Files', 'Unity/Hub/Editor'),
      hubConfigs: [path.join(appData(machine), 'UnityHub')],
      executable: 'Editor/Unity.exe',
      globalLog: path.join(userData(machine), 'Unity/Editor/Editor.log'),
    };
  if (platform === 'darwin')
    return {
      hubRoot: '/Applications/Unity/Hub/Editor',
      hubConfigs: [path.join(appData(machine), 'UnityHub')],
      executable: 'Unity.app/Contents/MacOS/Unity',
      globalLog: path.join(home, 'Library/Logs/Unity/Editor.log'),
    };
  const config = appData(machine);
  return {
    hubRoot: path.join(home, 'Unity/Hub/Editor'),
    // Its versions differ in the spelling.
    hubConfigs: ['unityhub', 'UnityHub'].map((name) => path.join(config, name)),
    executable: 'Editor/Unity',
    globalLog: path.join(config, 'unity3d/Editor.log'),
  };
}

/** The bridge's folder outside any project. The Editor finds it alike, in UserFolder.cs. */
export function userFolder(machine = thisMachine()): string {
  return machine.env.UNITY_BRIDGE_HOME || path.join(userData(machine), 'DSHUnityBridge');
}

/** Where desktop programs keep their settings. */
export function appData(machine: Machine): string {
  const { platform, env, home } = machine;
  if (platform === 'win32') return env.APPDATA || path.join(home, 'AppData/Roaming');
  return platform === 'darwin' ? userData(machine) : env.XDG_CONFIG_HOME || path.join(home, '.config');
}

// XDG_DATA_HOME is ignored: an Editor started from the desktop and a host started from a shell often disagree on it.
export function userData({ platform, env, home }: Machine): string {
  if (platform === 'win32') return env.LOCALAPPDATA || path.join(home, 'AppData/Local');
  return path.join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/share');
}
