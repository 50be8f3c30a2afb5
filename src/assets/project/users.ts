import { chunksOfFile } from '../../common/content.js';
import { whyUnreadable } from '../yaml/asset.js';
import type { Entry } from './listing.js';
import type { Project } from './project.js';
import { isMeta, isSerializedName, isUnityYaml, readBytes, readHead } from './text.js';

export interface User {
  entry: Entry;
  /** Other text includes assembly definitions, shader graphs and UI Toolkit files. */
  kind: 'yaml' | 'text' | 'binary';
}

/** The files in which a GUID occurs, and the Git LFS pointers behind which it may. */
export function findUsers(project: Project, guid: string): { users: User[]; pointers: string[] } {
  const packed = packedGuid(guid);
  // In UTF-16 a zero byte stands between the digits.
  const pattern = new RegExp([...guid].join('\\0?'), 'i');
  const users: User[] = [];
  const pointers: string[] = [];
  for (const entry of project.entries.filter(({ isFolder }) => !isFolder)) {
    const head = readHead(entry.file);
    const code = whyUnreadable(head)?.code;
    if (code === 'lfs_pointer' && isSerializedName(entry.path)) pointers.push(entry.path);
    else if (code === 'binary_asset') {
      const bytes = isSerializedName(entry.path) ? readBytes(entry.file) : undefined;
      if (bytes?.includes(packed) || bytes?.includes(guid)) users.push({ entry, kind: 'binary' });
    } else if (!isMedia(entry.path) && mentions(entry.file, pattern))
      users.push({ entry, kind: isUnityYaml(head) || isMeta(entry.path) ? 'yaml' : 'text' });
  }
  return { users, pointers };
}

/** Binary assets hold a GUID as 16 bytes, with the digits of each pair swapped. */
export function packedGuid(guid: string): Buffer {
  return Buffer.from(guid.replace(/(.)(.)/g, '$2$1'), 'hex');
}

export function isMedia(path: string): boolean {
  return /\.(fbx|obj|dae|png|jpe?g|ogg|mp3|wav|mp4|zip)$/i.test(path);
}

function mentions(file: string, guid: RegExp): boolean {
  let text = '';
  for (const chunk of chunksOfFile(file)) {
    text = text.slice(-64) + chunk.toString('latin1');
    if (guid.test(text)) return true;
  }
  return false;
}
