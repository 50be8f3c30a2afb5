import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { decode } from 'fast-png';
import fs from 'fs-extra';
import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';
import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { readAttachment } from '../queue/attachments.js';
import { attachmentIn } from './steps.js';

const filmSchema = z.object({
  fps: z.number().check(z.positive()),
  pictures: z.array(z.object({ frame: z.number(), png: z.string() })).check(z.minLength(1)),
});
const palettePixels = 100_000;
/** Browsers play a shorter delay as 100 ms. */
const leastDelayMs = 20;
const lastDelayMs = 1000;

/** Makes the GIF of a playtest's film, once, and gives its file. It has the film's hash, so pruning keeps both alike. */
export async function gifOf(historyFolder: string, film: string): Promise<string> {
  const name = attachmentIn(film);
  if (!name) throw new SyntaxError(`${film} is no attachment`);
  const file = path.join(historyFolder, name.replace(/\..*/, '.gif'));
  if (fs.existsSync(file)) return file;
  const recorded = filmSchema.safeParse(JSON.parse(readAttachment(historyFolder, name).toString())).data;
  if (!recorded) throw new SyntaxError(`${film} is damaged`);
  const draft = `${file}.${nanoid()}`;
  await fs.writeFile(draft, await encode(recorded));
  await fs.rename(draft, file);
  return file;
}

async function encode({ fps, pictures }: z.infer<typeof filmSchema>): Promise<Uint8Array> {
  const images = pictures.map(({ png }) => decode(Buffer.from(png, 'base64')));
  // One palette for all is quicker than one each, and does not flicker. The odd stride reaches every column.
  const stride = Math.floor(images.reduce((sum, { width, height }) => sum + width * height, 0) / palettePixels) | 1;
  const palette = quantize(new Uint8Array(Buffer.concat(images.map((image) => rgbaOf(image, stride)))), 256);
  // A GIF counts hundredths of a second. Rounding the times, not the delays, keeps the whole at its true length.
  const times = pictures.map(({ frame }) => Math.round((frame / fps) * 100) * 10);
  const gif = GIFEncoder();
  for (const [index, image] of images.entries()) {
    const delay = Math.max(leastDelayMs, (times[index + 1] ?? NaN) - (times[index] ?? 0)) || lastDelayMs;
    const options = { delay, palette: index === 0 ? palette : undefined };
    gif.writeFrame(applyPalette(rgbaOf(image), palette), image.width, image.height, options);
    await breathe();
  }
  gif.finish();
  return gif.bytes();
}

function rgbaOf({ data, channels }: ReturnType<typeof decode>, stride = 1): Uint8Array {
  const rgba = new Uint8Array(Math.ceil(data.length / channels / stride) * 4).fill(255);
  for (let pixel = 0; pixel * 4 < rgba.length; pixel++)
    for (let channel = 0; channel < 3; channel++)
      rgba[pixel * 4 + channel] = data[pixel * stride * channels + channel] ?? 0;
  return rgba;
}
