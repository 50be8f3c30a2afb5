import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { ignoreFault, succeeds } from '../../src/common/files.js';
import { screenOf, type Screen } from './screen.js';

export interface Dialog {
  title: string;
  message: string;
  buttons: string[];
}

/** What a person at the Editor can see and do. It works on any running stand-in, whoever launched it. */
export interface User extends Screen {
  pid: number;
  /** Resolves once the first tick has run, or a dialog stands in its way. */
  ready(): Promise<void>;
  dialog(): Promise<Dialog | undefined>;
  /** The text of the progress bar, if one is shown. */
  progress(): Promise<string | undefined>;
  /** Waits for a dialog and presses the button with that label or index, by default the first. */
  answerDialog(button?: string | number): Promise<Dialog>;
  /** Waits for a file panel and chooses that file. */
  chooseFile(path: string): Promise<void>;
  /** Resolves once a tick has noticed the change. Gaining focus refreshes the assets. */
  setFocus(focused: boolean): Promise<void>;
  /** Closes the Editor cleanly. One that hangs is killed, and the promise rejects. */
  quit(): Promise<void>;
  /** Ends the Editor as a crash would. */
  kill(): Promise<void>;
}

const isWindows = process.platform === 'win32';
const pollMs = 10;
const quitLimitMs = 30_000;

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  return succeeds(() => process.kill(pid, name));
}

async function readIfPresent(file: string): Promise<string | undefined> {
  return fs.readFile(file, 'utf8').catch(ignoreFault);
}

// A container often has no init process to reap a detached Editor, which then lingers as a zombie.
async function isRunning(pid: number): Promise<boolean> {
  if (isWindows) return signal(pid, 0);
  return signal(pid, 0) && !/\) Z /.test((await readIfPresent(`/proc/${pid}/stat`)) ?? '');
}

/** Without a pid, this is the user of the Editor that has the project open. */
export function userOf(projectDir: string, editorPid?: number): User {
  const pid: number = editorPid ?? fs.readJsonSync(path.join(projectDir, 'Library/EditorInstance.json')).process_id;
  const file = (name: string): string => path.resolve(projectDir, 'Library/StandIn', String(pid), name);

  async function waitFor<T>(what: string, look: () => Promise<T | undefined | false>): Promise<T> {
    for (;;) {
      const wasRunning = await isRunning(pid);
      const found = await look();
      if (found) return found;
      if (!wasRunning) throw new Error(`The stand-in Editor ended before ${what}.`);
      await sleep(pollMs);
    }
  }

  // Windows has no signals, so there the host looks for a file of that name.
  async function send(name: NodeJS.Signals): Promise<void> {
    if (isWindows) await fs.outputFile(file(name), '');
    else signal(pid, name);
  }

  async function dialog(): Promise<Dialog | undefined> {
    const [title, message, ...buttons] = (await readIfPresent(file('dialog')))?.split('\0') ?? [];
    return message === undefined ? undefined : { title: title ?? '', message, buttons };
  }

  async function kill(): Promise<void> {
    signal(pid, 'SIGKILL');
    while (await isRunning(pid)) await sleep(pollMs);
  }

  async function whenWritten(name: string): Promise<string> {
    await waitFor(`its ${name}`, () => fs.pathExists(file(name)));
    return fs.readFile(file(name), 'utf8');
  }

  const user: User = {
    ...screenOf(file, whenWritten),
    pid,
    dialog,
    kill,
    progress: () => readIfPresent(file('progress')),

    async setFocus(focused) {
      await send(focused ? 'SIGUSR1' : 'SIGUSR2');
      const noticed = async (): Promise<boolean> => (await readIfPresent(file('focus'))) === String(Number(focused));
      while (!(await noticed()) && !(await dialog()) && (await isRunning(pid))) await sleep(pollMs);
    },

    async ready() {
      await waitFor('its first tick', async () => (await fs.pathExists(file('focus'))) || dialog());
    },

    async answerDialog(button = 0) {
      const shown = await waitFor('it showed a dialog', dialog);
      const index = typeof button === 'number' ? button : shown.buttons.indexOf(button);
      if (!(index in shown.buttons)) throw new Error(`"${shown.title}" has only ${shown.buttons.join(', ')}.`);
      await fs.writeFile(file('answer.draft'), String(index));
      await fs.rename(file('answer.draft'), file('answer'));
      await waitFor('it took the answer', async () => !(await fs.pathExists(file('answer'))));
      return shown;
    },

    async chooseFile(chosen) {
      await waitFor('it showed a file panel', dialog);
      await fs.writeFile(file('chosenFile'), chosen);
      await user.answerDialog('Open');
    },

    async quit() {
      await send('SIGTERM');
      for (const deadline = Date.now() + quitLimitMs; await isRunning(pid); await sleep(pollMs)) {
        if (Date.now() < deadline) continue;
        await kill();
        throw new Error(`The stand-in Editor did not quit within ${quitLimitMs / 1000} s, and was killed.`);
      }
    },
  };
  return user;
}
