import path from 'node:path';
import fs from 'fs-extra';
import { resultOf, valueOf } from './fixtures.js';
import type { Editor } from './editor.js';

export const rules = (bonus: number | string) =>
  `public static class Rules { public const int Most = ${bonus}; public static int Bonus() => ${bonus}; }
  public static class Doubling { public static int WithBonus(this int n) => n + ${bonus}; }`;

/** A project's files as an agent edits them, behind the Editor's back. */
export function codeOf(editor: Editor) {
  const full = (file: string) => path.join(editor.project, file);
  return {
    full,
    edit: (file: string, text: string | Buffer) => fs.outputFile(full(file), text),
    stale: async () => (await resultOf(editor.bridge.call('status'))).staleScripts ?? [],
    /** Differs after a reload. */
    domain: () =>
      valueOf(
        editor.bridge.eval(`var domain = AppDomain.CurrentDomain;
          if (domain.GetData("mark") == null) domain.SetData("mark", Guid.NewGuid().ToString());
          return domain.GetData("mark");`),
      ),
  };
}
