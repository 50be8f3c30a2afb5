import { expect } from 'vitest';
import type { Editor } from './editor.js';
import { resultOf } from './fixtures.js';
import { diskOf, worldOf } from './world.js';

const usings = 'using System.IO; using UnityEditor.SceneManagement; using UnityEngine.SceneManagement;\n';

/** Ways to run a script and to check that it can be taken back, on disk and in the Editor. */
export function scriptsIn(editor: Editor, probe = 'return 0;') {
  const script = (code: string, params = {}, options = {}): Promise<any> =>
    editor.bridge.call('eval', { code: usings + code, ...params }, options);
  const value = async (code: string) => (await resultOf(script(code))).value;

  /** A scene that is loaded again has new ids, and leaves the Undo history. */
  async function state() {
    const { scenes, objects, assets, prefab, disk } = await worldOf(editor);
    const named = objects.map(([owner, ...rest]: any[]) => [owner.path, ...rest]);
    return { scenes, objects: named, assets, prefab, disk, probed: await value(probe) };
  }

  async function failing(code: string, params = {}) {
    const answer = await script(`${code}\nthrow new Exception("halfway");`, params);
    expect(answer.error?.message).toContain('halfway');
    return answer;
  }

  async function expectRollback(code: string) {
    const before = await state();
    const answer = await failing(code);
    expect(await state()).toEqual(before);
    expect([answer.error.rolledBack, answer.error.left]).toEqual(['all', undefined]);
    expect(answer.changes).toBeUndefined();
  }

  /** Gives the answer's changes as lines. */
  async function expectRevert(code: string) {
    const before = await state();
    const answer = await script(code);
    expect(answer.error).toBeUndefined();
    expect(await state()).not.toEqual(before);
    await resultOf(editor.bridge.call('revert', { id: answer.id }));
    expect(await state()).toEqual(before);
    return linesOf(answer);
  }

  return { script, value, state, failing, expectRollback, expectRevert, disk: () => diskOf(editor) };
}

export const linesOf = ({ changes = [] }: any) =>
  [...new Set(changes.map(({ kind, path, from }: any) => `${kind} ${from ? `${from} > ` : ''}${path}`))].sort();
