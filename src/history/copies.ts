import { createHash } from 'node:crypto';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip, gzipSync } from 'node:zlib';
import fs from 'fs-extra';
import { sha256OfFile, type Content } from '../common/content.js';
import { attempt } from '../common/files.js';
import { isCompressed } from '../queue/attachments.js';

/** A smaller file takes one block of the disk either way. */
export const leastCompressedBytes = 4096;
const sampleBytes = 8192;
const chunkSize = 1 << 18;

/** Keeps content among a history's attachments, compressed if that pays, and gives its name. */
export async function storeCopy(folder: string, content: Content, extension = '.bin'): Promise<string> {
  const name = `attachments/${content.sha256.slice(0, 32)}${extension}${shrinks(content) ? '.gz' : ''}`;
  const file = path.join(folder, name);
  // "history prune" spares recent attachments, since the record that names one is written later.
  attempt(() => fs.utimesSync(file, new Date(), new Date()));
  fs.ensureDirSync(path.dirname(file));
  if (!isCompressed(name)) {
    if (sha256OfFile(file) !== content.sha256) content.writeTo(file);
  } else if ((await sha256OfCompressed(file)) !== content.sha256)
    await pipeline(content.chunks(), createGzip({ chunkSize }), fs.createWriteStream(file, { flush: true }));
  return name;
}

/** Judges by a sample from the middle, since even a compressed format has a plain header. */
function shrinks(content: Content): boolean {
  const sample = content.middle(sampleBytes);
  return sample.length > leastCompressedBytes && gzipSync(sample).length < sample.length * 0.9;
}

/** Undefined when it is gone or damaged. */
function sha256OfCompressed(file: string): Promise<string | undefined> {
  const hash = createHash('sha256');
  return pipeline(fs.createReadStream(file), createGunzip({ chunkSize }), hash).then(
    () => hash.digest('hex'),
    () => undefined,
  );
}
