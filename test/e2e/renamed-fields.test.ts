import { describe, expect, test } from 'vitest';
import { ensureInstall } from '../stand-in/index.js';
import { realUnity } from '../support/editor.js';
import { ownEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';

describe.skipIf(realUnity)("every version's name for a field works", () => {
  test.each([
    ['2022.3.62f3', 'm_Drag', 'm_audioClip'],
    ['6000.3.19f1', 'm_LinearDamping', 'm_Resource'],
  ])('in Unity %s', async (version, dragField, clipField) => {
    const { unityPath } = await ensureInstall({ version });
    const { ok, run } = callsTo(await ownEditor({ unityPath, files: { 'Assets/Beep.wav': '' } }));
    const target = (await ok('create_object')).id;
    const set = async (property: string, value: unknown) =>
      (await ok('set_property', { target, property, value })).properties;
    for (const type of ['Rigidbody', 'AudioSource']) await ok('add_component', { target, type });

    for (const [index, name] of ['m_Drag', 'drag', 'm_LinearDamping', 'Linear Damping'].entries())
      expect(await set(name, index + 1)).toEqual({ [dragField]: index + 1 });
    for (const name of ['m_audioClip', 'AudioClip', 'clip', 'm_Resource', 'Audio Resource']) {
      await set(name, null);
      expect(await set(name, 'Assets/Beep.wav')).toHaveProperty([clipField, 'name'], 'Beep');
      expect(await run('GameObject.Find("GameObject").GetComponent<AudioSource>().clip.name')).toBe('Beep');
    }
  });
});
