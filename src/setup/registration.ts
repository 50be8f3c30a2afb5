import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fs from 'fs-extra';
import { messageOf } from '../common/files.js';
import { isObject } from '../queue/params.js';
import type { Client } from './clients.js';
import { formatOf, type Table } from './formats.js';

/** How a client starts the server. */
export interface Launch {
  command: string;
  /** The CLI's file. */
  program: string;
  /** What follows `mcp`. Without any, an entry keeps its own. */
  flags: string[];
  env: Record<string, string>;
}

export interface Registration {
  client: string;
  file: string;
  state: 'to be added' | 'to be updated' | 'added' | 'updated' | 'up to date' | 'has the plugin' | 'failed';
  /** Where in the file the entry is. */
  entry?: string;
  /** What is set in the entry. */
  members?: Table;
  /** The file as it was. */
  copy?: string;
  cause?: string;
}

/** The second is for those who have another server by the first. */
const names = ['unity', 'unity-bridge'];

/** Says what the client's file needs, and with `writes` sees to it. A file that cannot be changed is left as it is. */
export function register(client: Client, launch: Launch, { writes }: { writes: boolean }): Registration {
  const known = { client: client.name, file: client.file };
  if (client.hasPlugin) return { ...known, state: 'has the plugin' };
  try {
    const before = fs.existsSync(client.file) ? fs.readFileSync(client.file) : undefined;
    const { mark, text, encoding } = decoded(before ?? Buffer.alloc(0));
    const { edited, isNew, ...change } = withServer(text, client, launch);
    if (edited === text) return { ...known, state: 'up to date' };
    if (!writes) return { ...known, state: isNew ? 'to be added' : 'to be updated', ...change };
    const copy = before && keepCopy(client.file);
    replace(client.file, Buffer.from(mark + edited, encoding));
    return { ...known, state: isNew ? 'added' : 'updated', ...change, copy };
  } catch (error) {
    return { ...known, state: 'failed', cause: messageOf(error) };
  }
}

function withServer(
  text: string,
  client: Client,
  launch: Launch,
): { edited: string; isNew: boolean; entry: string; members: Table } {
  const { key } = client;
  const { read, write } = formatOf(client.file);
  const settings = read(text);
  const servers = isObject(settings) && (settings[key] ?? {});
  if (!isObject(settings) || !isObject(servers)) throw new Error(`It has no object for '${key}'.`);
  const name =
    Object.keys(servers).find((each) => isOurs(servers[each], launch)) ?? names.find((each) => !(each in servers));
  if (!name) throw new Error(`Other servers are named ${names.join(' and ')}. Rename one.`);

  const old = (servers[name] ?? {}) as { args?: unknown[]; env?: Table };
  const flags = launch.flags.length > 0 ? launch.flags : (old.args?.slice(old.args.indexOf('mcp') + 1) ?? []);
  const isNew = !(name in servers);
  const env = Object.entries(launch.env).filter(([variable]) => old.env?.[variable] === undefined);
  const members = {
    ...(isNew && client.more),
    command: launch.command,
    args: [launch.program, 'mcp', ...flags],
    ...(env.length > 0 && { env: Object.fromEntries(env) }),
  };
  const whole = { ...members, ...(members.env && { env: { ...old.env, ...members.env } }) };
  const wanted = { ...settings, [key]: { ...servers, [name]: { ...old, ...whole } } };
  const edited = isSame(settings, wanted) ? text : write(text, key, name, whole);
  if (!isSame(read(edited), wanted)) throw new Error('The entry cannot be added without changing something else.');
  return { edited, isNew, entry: `${key}.${name}`, members };
}

/** Parsers differ in the prototype that they give to objects. */
const isSame = (a: unknown, b: unknown): boolean => isDeepStrictEqual(structuredClone(a), structuredClone(b));

function isOurs(entry: unknown, { program }: Launch): boolean {
  if (!isObject(entry) || !Array.isArray(entry.args) || !entry.args.includes('mcp')) return false;
  const ourName = /(^|[\\/])(dsh-)?unity-bridge(\.cmd|@[^\\/]*|[\\/]dist[\\/]bin\.cjs)?$/;
  return [entry.command, ...(entry.args as unknown[])].some((word) => word === program || ourName.test(String(word)));
}

function decoded(bytes: Buffer): { mark: string; text: string; encoding: BufferEncoding } {
  const encoding = bytes[0] === 0xff ? 'utf16le' : 'utf8';
  const whole = bytes.toString(encoding);
  if (!Buffer.from(whole, encoding).equals(bytes)) throw new Error('It is not UTF-8. Save it as that.');
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : '';
  return { mark, text: whole.slice(mark.length), encoding };
}

/** Beside it and with its permissions, since such files hold keys. */
function keepCopy(file: string): string {
  const copy = `${file}.before-unity-bridge-${new Date().toISOString().replace(/\D/g, '')}`;
  fs.copyFileSync(file, copy, fs.constants.COPYFILE_EXCL);
  return copy;
}

/** A running client never sees half a file, and a link stays a link. */
function replace(file: string, bytes: Buffer): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  try {
    fs.writeFileSync(draft, bytes, { mode: old?.mode ?? 0o600 });
    fs.renameSync(draft, target);
  } finally {
    fs.removeSync(draft);
  }
}
