import fs from 'fs-extra';
import { Refusal } from '../../queue/refusal.js';
import { Header } from '../package/header.js';
import { packageTag, readSummary, truncated } from '../package/summary.js';
import { Uasset } from '../package/uasset.js';

const summaryBytes = 16_384;
const maxBytes = 2 ** 31 - 1;

export function readPackage(file: string): Uasset {
  return withFile(file, (read, size) => {
    readSummary(read(0, summaryBytes), size);
    return new Uasset(read(0, size));
  });
}

/** Reads only the tables, which are a small part of a texture or a mesh. */
export function readHeader(file: string): Header {
  return withFile(file, (read, size) => {
    const start = read(0, summaryBytes);
    const summary = readSummary(start, size);
    if (read(size - 4, 4).readUInt32LE() !== packageTag) throw truncated(size);
    return new Header(summary.headerSize <= start.length ? start : read(0, summary.headerSize), summary);
  });
}

export function readTagHex(file: string): string {
  return withFile(file, (read) => read(0, 4).reverse().toString('hex').toUpperCase());
}

function withFile<T>(file: string, use: (read: (at: number, length: number) => Buffer, size: number) => T): T {
  const handle = fs.openSync(file, 'r');
  try {
    const { size } = fs.fstatSync(handle);
    return use((at, length) => {
      if (length > maxBytes) throw new Refusal('too_large', 'The package is over 2 GiB. Use the mode registry.');
      const bytes = Buffer.allocUnsafe(Math.min(length, size - at));
      return bytes.subarray(0, fs.readSync(handle, bytes, 0, bytes.length, at));
    }, size);
  } finally {
    fs.closeSync(handle);
  }
}
