import fs from 'fs-extra';
import { ignoreFault } from '../common/files.js';
import type { Reply } from './reply.js';

/** What both DSH and Claude take. */
const limits = { side: 2000, bytes: 3_600_000 };

export const tooLargeNote = `It is too large to attach: ask for at most ${limits.side} pixels a side, or fewer.`;

/** The PNG of a screenshot's reply, whichever tool gave it. The reply always keeps the path. */
export async function screenshotOf({ command, result }: Reply): Promise<Buffer | 'too large' | undefined> {
  if (command !== 'screenshot' || typeof result?.path !== 'string' || typeof result.width !== 'number') return;
  if (Math.max(result.width, Number(result.height)) > limits.side) return 'too large';
  const png = await fs.readFile(result.path).catch(ignoreFault);
  return png && png.length > limits.bytes ? 'too large' : png;
}
