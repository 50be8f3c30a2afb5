import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import fs from 'fs-extra';

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Buffer, options?: TextDecoderOptions): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', options).decode(bytes);
}

export function readTextFile(file: string): string {
  return decodeText(fs.readFileSync(file));
}
