import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import fs from 'fs-extra';
import { afterAll, beforeAll } from 'vitest';
import { coreClrVersion } from '../stand-in/install.js';
import type { ProjectFiles } from '../support/editor.js';
import { ensurePrograms, ensureSystem, ensureUnityFolder, runQuietly, wineEnv } from './install.js';

export { hasWine } from './install.js';

const unity = 'C:\\Program Files\\Unity';
const fromLinux = (file: string) => `Z:${file.replaceAll('/', '\\')}`;

/** A Windows of its own for one test file. Every program in it ends with the file. */
export function windowsMachine() {
  let prefix = '';
  let ask: (action: string, args: unknown[]) => Promise<any>;
  let projects = 0;

  beforeAll(async () => {
    const [unityFolder, system] = await Promise.all([ensureUnityFolder(), ensureSystem()]);
    prefix = await fs.mkdtemp(path.join(tmpdir(), 'bridge-wine-'));
    const windowsFolder = path.join(system, 'drive_c/windows');
    await fs.copy(system, prefix, { filter: (file) => file !== windowsFolder });
    await fs.symlink(windowsFolder, path.join(prefix, 'drive_c/windows'));
    await fs.symlink(unityFolder, path.join(prefix, 'drive_c/Program Files/Unity'));
    ask = askerOf(await startRemote(prefix));
  });

  afterAll(async () => {
    if (!prefix) return;
    // A server is that of one prefix, so these reach no other program.
    for (const flag of ['--kill', '--wait']) await runQuietly(wineEnv(prefix), 'wineserver', flag);
    await fs.remove(prefix);
  });

  /** A new project, under a path that has spaces and is not ASCII. */
  function newProject(files: ProjectFiles) {
    const name = `Spiele é/My Game 游戏 ${++projects}`;
    const [root, folder] = [`C:\\${name.replaceAll('/', '\\')}`, path.join(prefix, 'drive_c', name)];
    const version = { 'ProjectSettings/ProjectVersion.txt': `m_EditorVersion: ${coreClrVersion}\n` };
    for (const [file, content] of Object.entries({ ...version, ...files }))
      fs.outputFileSync(path.join(folder, file), content);
    const cli = (args: string[], options = {}) => ask('cli', [args, { cwd: root, ...options }]);
    return {
      /** Its path on Windows. */
      root,
      /** Its path on Linux, as WSL would see it. */
      folder,
      cli,
      answer: async (...args: string[]) => JSON.parse((await cli([...args, '--json'])).stdout),
      library: (method: string, ...args: unknown[]) => ask('library', [root, method, args]),
      /** Opens a file in another program, and gives the way to close it. */
      async hold(file: string, options = {}) {
        const descriptor = await ask('hold', [`${root}\\${file}`, options]);
        return () => ask('release', [descriptor]);
      },
    };
  }

  /** `does` runs an action of remote.js in Windows Node. */
  return { newProject, does: (action: string, ...args: unknown[]) => ask(action, args) };
}

export type WindowsProject = ReturnType<ReturnType<typeof windowsMachine>['newProject']>;

/** Node under Wine cannot use a pipe of Linux, so it calls back on the loopback. */
async function startRemote(prefix: string): Promise<Socket> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const env = {
    ...wineEnv(prefix),
    DOTNET_ROOT: `${unity}\\Hub\\Editor\\${coreClrVersion}\\Editor\\Data\\NetCoreRuntime`,
    DOTNET_STARTUP_HOOKS: `${unity}\\StartupHook.dll`,
    DOTNET_TC_CallCounting: '0',
    DOTNET_EnableWriteXorExecute: '0',
  };
  const programs = [path.join(await ensurePrograms(), 'node.exe'), path.join(import.meta.dirname, 'remote.js')];
  const logFile = path.join(prefix, 'remote.log');
  const log = fs.openSync(logFile, 'w');
  const args = [...programs.map(fromLinux), String((server.address() as AddressInfo).port)];
  const remote = spawn('wine', args, { env, cwd: path.join(prefix, 'drive_c'), stdio: ['ignore', log, log] });
  fs.closeSync(log);
  const [socket] = await Promise.race([once(server, 'connection'), once(remote, 'exit').then(() => [])]);
  server.close();
  if (!socket) throw new Error(`Windows Node did not start:\n${fs.readFileSync(logFile, 'utf8')}`);
  return socket;
}

function askerOf(socket: Socket) {
  const waiting = new Map<number, (reply: { value?: unknown; error?: string }) => void>();
  createInterface(socket)
    .on('line', (line) => {
      const reply = JSON.parse(line);
      waiting.get(reply.id)!(reply);
    })
    .on('error', () => socket.destroy());
  socket.setNoDelay().on('close', () => waiting.forEach((settle) => settle({ error: 'Windows Node has ended.' })));
  return (action: string, args: unknown[]) =>
    new Promise<any>((resolve, reject) => {
      const id = waiting.size;
      waiting.set(id, ({ value, error }) => (error ? reject(new Error(error)) : resolve(value)));
      socket.write(`${JSON.stringify({ id, action, args })}\n`);
    });
}
