import { createHash } from 'node:crypto';
import fs from 'fs-extra';
import { whenFree } from './held-files.js';

const chunkSize = 1 << 16;

/** A file's bytes, in parts. Slices of a text share its memory, so an edit of a huge file needs no copy of it. */
export class Content {
  private readonly parts: (Buffer | string)[];
  private digest?: string;

  constructor(parts: Buffer | string[]) {
    this.parts = Array.isArray(parts) ? parts : [parts];
  }

  get sha256(): string {
    return (this.digest ??= sha256Of(this.chunks()));
  }

  toBuffer(): Buffer {
    const [first] = this.parts;
    return Buffer.isBuffer(first) ? first : Buffer.from(this.parts.join(''));
  }

  /** Up to about `length` bytes from the middle of its longest part. */
  middle(length: number): Buffer {
    const part = this.parts.reduce((longest, each) => (each.length > longest.length ? each : longest), '');
    const start = Math.max(0, part.length - length) >> 1;
    return typeof part === 'string'
      ? Buffer.from(part.slice(start, start + length))
      : part.subarray(start, start + length);
  }

  /** Returns once it is on the disk. */
  writeTo(file: string): void {
    const descriptor = fs.openSync(file, 'w');
    try {
      for (const chunk of this.chunks()) fs.writeFileSync(descriptor, chunk);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  *chunks(): Generator<Buffer | string> {
    for (const part of this.parts) {
      if (typeof part === 'string') yield* chunksOfText(part);
      else yield part;
    }
  }
}

/** Undefined when there is no such file. */
export function sha256OfFile(file: string): string | undefined {
  return fs.existsSync(file) ? sha256Of(chunksOfFile(file)) : undefined;
}

function sha256Of(chunks: Iterable<Buffer | string>): string {
  const hash = createHash('sha256');
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

/** Each ends with a line, and so never inside a character. */
function* chunksOfText(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + chunkSize) + 1 || text.length;
    yield text.slice(start, end);
  }
}

/** Each is overwritten by the next. */
export function* chunksOfFile(file: string, size = chunkSize): Generator<Buffer> {
  const [descriptor, buffer] = [whenFree(file, () => fs.openSync(file, 'r')), Buffer.allocUnsafe(size)];
  try {
    for (let length; (length = fs.readSync(descriptor, buffer, 0, size, null)) > 0;) yield buffer.subarray(0, length);
  } finally {
    fs.closeSync(descriptor);
  }
}
