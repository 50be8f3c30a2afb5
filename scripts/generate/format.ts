import path from 'node:path';
import * as prettier from 'prettier';

export const root = path.resolve(import.meta.dirname, '../..');

/** A generated file's text by its path, as the linter wants it. */
export async function formatted(name: string, text: string) {
  const file = path.join(root, name);
  return { [file]: await prettier.format(text, { ...(await prettier.resolveConfig(file)), filepath: file }) };
}
