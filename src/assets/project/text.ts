import { randomUUID } from 'node:crypto';
import fs from 'fs-extra';
import { whenFree } from '../../common/held-files.js';
import { decodeText } from '../../common/text.js';
import { AssetError, notFound } from '../error.js';
import type { Entry } from './listing.js';

/** Node's strings end at 512 MiB. */
export const maxFileBytes = 500 * 1024 * 1024;

export function readBytes(file: string): Buffer {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) notFound(`There is no file ${file}.`);
  if (stats.size > maxFileBytes)
    throw new AssetError('too_large', `${file} is over 500 MiB, the most that is read without Unity.`);
  return whenFree(file, () => fs.readFileSync(file));
}

export function bytesOf({ file, read }: Entry): Buffer {
  return read?.() ?? readBytes(file);
}

export function headOf({ file, read }: Entry): string {
  return read ? decode(read().subarray(0, 512)) : readHead(file);
}

/** The byte order mark stays, so that UTF-8 goes back to the same bytes. */
export function decode(bytes: Buffer): string {
  return decodeText(bytes, { ignoreBOM: true });
}

/** Enough of a file to tell what it is. */
export function readHead(file: string): string {
  const head = Buffer.allocUnsafe(512);
  const descriptor = whenFree(file, () => fs.openSync(file, 'r'));
  try {
    return decode(head.subarray(0, fs.readSync(descriptor, head, 0, head.length, 0)));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Extensions that only Unity's serializer writes. Other YAML files are known by their content. */
export function isSerializedName(path: string): boolean {
  return /\.(unity|prefab|asset|mat|controller|overrideController|anim|playable|preset|spriteatlas|meta)$/i.test(path);
}

export function isUnityYaml(head: string): boolean {
  return /^\s*(%YAML 1\.1\s+%TAG !u!|--- !u!)/.test(head);
}

export function isScenePath(path: string): boolean {
  return /\.unity$/i.test(path);
}

export function isMeta(path: string): boolean {
  return /\.meta$/i.test(path);
}

export function guidIn(meta: string): string | undefined {
  return /^\ufeff?guid: *["']?([0-9a-f]{32})["']?\s*$/im.exec(meta)?.[1]?.toLowerCase();
}

export function isGuid(text: string): boolean {
  return /^[0-9a-f]{32}$/i.test(text);
}

/** Unity's own resources, which have no .meta file. */
export function isBuiltIn(guid: string): boolean {
  return /^0{16}[0-9a-f]0{15}$/.test(guid);
}

export function newGuid(): string {
  return randomUUID().replaceAll('-', '');
}
