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
        // CoreCLR has one AppDomain for good, so the mark goes by a type that each reload loads anew.
        editor.bridge.eval(`var domain = AppDomain.CurrentDomain;
          var key = "mark" + System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(typeof(DSH.UnityBridge.CommandException));
          if (domain.GetData(key) == null) domain.SetData(key, Guid.NewGuid().ToString());
          return domain.GetData(key);`),
      ),
  };
}
