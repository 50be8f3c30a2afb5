import path from 'node:path';
import fs from 'fs-extra';

/** With one extension, it is the copy of a project's own .gz file (docs/reference/stored-formats.md). */
export function isCompressed(name: string): boolean {
  return /\.\w+\.gz$/.test(name);
}

/** The content as it was before any compression. Throws a fault if it is gone, damaged or over `maxBytes`. */
export function readAttachment(folder: string, name: string, maxBytes?: number): Buffer {
  const bytes = fs.readFileSync(path.join(folder, name));
  if (!isCompressed(name)) return bytes;
  try {
    // Loaded here, since most calls read no attachment.
    return process.getBuiltinModule('node:zlib').gunzipSync(bytes, { maxOutputLength: maxBytes });
  } catch (cause) {
    throw new SyntaxError(`${name} is damaged or too large.`, { cause });
  }
}

/** A gzip file ends with the length of its content, less any multiple of 4 GiB. */
export function contentLength(file: string, size: number): number {
  if (!isCompressed(file) || size < 4) return size;
  const [descriptor, end] = [fs.openSync(file, 'r'), Buffer.alloc(4)];
  try {
    fs.readSync(descriptor, end, 0, end.length, size - end.length);
    return Math.max(size, end.readUInt32LE());
  } finally {
    fs.closeSync(descriptor);
  }
}
