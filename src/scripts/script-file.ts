import fs from 'fs-extra';
import { decodeText } from '../common/text.js';
import type { TaskError } from '../queue/envelope.js';
import { attempt, isFault, messageOf } from '../common/files.js';
import { maxTaskBytes, tooLarge } from '../queue/task-files.js';

/** The text of a task file as a person saved it, or why it has none. File descriptor 0 is standard input. */
export function readTaskText(file: string | 0): string | TaskError {
  let bytes: Buffer;
  try {
    const { size } = file === 0 ? fs.fstatSync(file) : fs.statSync(file);
    if (size > maxTaskBytes) return tooLarge(size);
    bytes = fs.readFileSync(file);
  } catch (error) {
    if (!isFault(error)) throw error;
    return {
      code: 'not_found',
      message: `The file cannot be read: ${messageOf(error)}. Check its path.`,
    };
  }
  const text = attempt(() => decodeText(bytes, { fatal: true }));
  if (text !== undefined && !text.includes('\0')) return text;
  const message = 'The file is not UTF-8 text. Save it as UTF-8, or as UTF-16 with a byte order mark.';
  return { code: 'invalid_task', message };
}
