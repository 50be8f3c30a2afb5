import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';
import { thisMachine, type Machine } from './machine.js';

/** MCP clients give a server only a short list of variables, which is too little for an Editor to start on. */

/** What a Linux program needs to find the screen, the keyring and the user's settings. */
const ofDesktop = [
  ...['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'DBUS_SESSION_BUS_ADDRESS'],
  ...['XDG_RUNTIME_DIR', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'LANG'],
];

/** Those of the desktop's variables that the program which started this one has, and did not pass on. */
export function desktopOfParent(): NodeJS.ProcessEnv {
  if (!lacksDisplay()) return {};
  const entries = attempt(() => fs.readFileSync(`/proc/${process.ppid}/environ`, 'utf8').split('\0')) ?? [];
  const valueOf = (name: string): string | undefined =>
    entries.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
  const dropped = ofDesktop.filter((name) => process.env[name] === undefined && valueOf(name));
  return Object.fromEntries(dropped.map((name) => [name, valueOf(name)]));
}

export function lacksDisplay(): boolean {
  return process.platform === 'linux' && !process.env.DISPLAY;
}

/** The environment for an Editor that this process starts. */
export function launchEnvironment(machine = thisMachine()): NodeJS.ProcessEnv {
  const env = { ...(machine.platform === 'win32' && lackingOnWindows(machine)), ...machine.env };
  // A host that is an Electron program sets it, and Unity Hub would then run as plain Node and end.
  delete env.ELECTRON_RUN_AS_NODE;
  return env;
}

/** Without ALLUSERSPROFILE, Unity's Package Manager loads no package. Compilers and build tools need the others. */
function lackingOnWindows({ env, home }: Machine): NodeJS.ProcessEnv {
  const join = (folder: string, name: string): string => path.win32.join(folder, name);
  const given = (name: string): string | undefined =>
    Object.entries(env).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  const drive = given('SystemDrive') ?? 'C:';
  const windows = given('SystemRoot') ?? join(drive, '/Windows');
  const programs = given('ProgramFiles') ?? join(drive, '/Program Files');
  const data = given('ProgramData') ?? given('ALLUSERSPROFILE') ?? join(drive, '/ProgramData');
  const local = given('LOCALAPPDATA') ?? join(home, 'AppData/Local');
  const temp = given('TEMP') ?? given('TMP') ?? join(local, 'Temp');
  const usual = {
    ALLUSERSPROFILE: data,
    ProgramData: data,
    APPDATA: join(home, 'AppData/Roaming'),
    LOCALAPPDATA: local,
    TEMP: temp,
    TMP: temp,
    OS: 'Windows_NT',
    windir: windows,
    ComSpec: join(windows, 'System32/cmd.exe'),
    PATHEXT: '.COM;.EXE;.BAT;.CMD',
    ProgramFiles: programs,
    'ProgramFiles(x86)': `${programs} (x86)`,
    CommonProgramFiles: join(programs, 'Common Files'),
    PUBLIC: join(drive, '/Users/Public'),
  };
  return Object.fromEntries(Object.entries(usual).filter(([name]) => given(name) === undefined));
}
