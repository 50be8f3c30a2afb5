import fs from 'fs-extra';
import { ignoreFault } from '../common/files.js';
import { isObject } from '../queue/params.js';
import type { Reply } from './reply.js';

/** What both DSH and Claude take. */
const limits = { side: 2000, bytes: 3_600_000 };

export const tooLargeNote = `It is too large to attach: ask for at most ${limits.side} pixels a side, or fewer.`;

/** What a reply says of its screenshot, or of a playtest's contact sheet, whichever tool gave it. */
export function pictureIn({ command, result }: Reply): unknown {
  return command === 'screenshot' ? result : command === 'playtest' && result?.sheet;
}

/** The PNG of a reply's picture. The reply always keeps the path. */
export async function screenshotOf(reply: Reply): Promise<Buffer | 'too large' | undefined> {
  const picture = pictureIn(reply);
  if (!isObject(picture) || typeof picture.path !== 'string' || typeof picture.width !== 'number') return;
  if (Math.max(picture.width, Number(picture.height)) > limits.side) return 'too large';
  const png = await fs.readFile(picture.path).catch(ignoreFault);
  return png && png.length > limits.bytes ? 'too large' : png;
}
