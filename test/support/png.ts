import { inflateSync } from 'node:zlib';
import fs from 'fs-extra';

/** An 8-bit RGB file, as screenshots are. */
export async function readPng(file: string) {
  const bytes = await fs.readFile(file);
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (bytes.readUInt16BE(24) !== 0x0802) throw new Error(`${file} is not an opaque 8-bit PNG.`);
  const packed = [];
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at) + 12)
    if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT')
      packed.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  const rows = unfilter(inflateSync(Buffer.concat(packed)), width * 3 + 1);
  const at = (x: number, y: number) => [0, 1, 2].map((channel) => rows[y * (width * 3 + 1) + 1 + x * 3 + channel]);

  /** The box around the pixels in which one of red, green and blue stands out, as shares of the picture. */
  function boxOf(channel: number) {
    let [left, right, top, bottom] = [Infinity, -1, Infinity, -1];
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        if (!at(x, y).every((value, index) => (index === channel ? value > 80 : value < 40))) continue;
        [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x + 1), Math.min(top, y), y + 1];
      }
    if (right < 0) return undefined;
    return { left: left / width, right: right / width, top: top / height, bottom: bottom / height };
  }
  return { width, height, at, red: () => boxOf(0), green: () => boxOf(1) };
}

function unfilter(rows: Buffer, stride: number) {
  for (let start = 0; start < rows.length; start += stride)
    for (let x = 1; rows[start] && x < stride; x++) {
      const at = start + x;
      const [left, up, corner] = [
        x > 3 ? rows[at - 3] : 0,
        rows[at - stride] ?? 0,
        (x > 3 && rows[at - stride - 3]) || 0,
      ];
      const nearest = [left, up, corner].sort(
        (a, b) => Math.abs(left + up - corner - a) - Math.abs(left + up - corner - b),
      );
      rows[at] += [0, left, up, (left + up) >> 1, nearest[0]][rows[start]];
    }
  return rows;
}
