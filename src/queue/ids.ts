import { customAlphabet } from 'nanoid';

// One letter case, because Windows and macOS tell file names apart by no more.
const randomPart = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 8);
const clientId = /^([0-9a-z]{11})-([0-9a-z]{8})$/;

let latest = 0;

/** Ids sort in the order in which they were made, even if the clock goes back. */
export function newTaskId(): string {
  latest = Math.max(latest + 1, Date.now() * 1000);
  return `${latest.toString(36).padStart(11, '0')}-${randomPart()}`;
}

/** No two tasks share such an id, as they may a name that a person chose. */
export function isClientId(id: string): boolean {
  return clientId.test(id);
}

/** Anyone who knows a client's first id can name its retries. */
export function retryId(firstId: string, retry: number): string {
  return firstId.replace(clientId, `$1-r${retry}-$2`);
}

export const maxIdBytes = 200;

/** An id is a file name, and must not lead out of the bridge's folders. */
export function isTaskId(id: unknown): id is string {
  return typeof id === 'string' && Buffer.byteLength(id) <= maxIdBytes && /^[^./\\\0][^/\\\0]*$/.test(id);
}
