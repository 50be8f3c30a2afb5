import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { errorOf, resultOf, sharedEditor } from '../support/fixtures.js';

const editor = sharedEditor({
  culture: 'tr-TR',
  files: {
    'Assets/Shop.cs': `using System; using System.Collections.Generic; using UnityEngine;
      namespace Game {
        public class Shop : MonoBehaviour, IDisposable {
          public enum Size { Small = 1, Big = 4 }
          public const float Tax = 0.5f;
          public static event Action<int?> Sold;
          public int Stock { get; protected set; }
          public string this[int slot] => "";
          public T Buy<T>(out Dictionary<string, T[]> bag, Size size = Size.Big, params int[] more)
            where T : Component, new() => throw null;
          [Obsolete("Use Buy.")] public void Purchase() { }
          [Obsolete("Gone.", true)] public int Price;
          public void Dispose() { }
          public static bool operator !(Shop shop) => true;
          void Secret() { }
        }
        public static class Tools { public static void Restock(this Component shop, string why = "empty") { } }
        class Hidden { }
      }
      namespace Other { public struct Tools { } }`,
  },
});

const find = (name: string, more = {}) => editor.bridge.call('find_api', { name, ...more });
const signatures = async (name: string) => (await resultOf(find(name))).matches.map((match: any) => match.signature);

test("a project's type is listed with C# signatures and obsolescence", async () => {
  expect(await resultOf(find('shop'))).toEqual({
    type: { signature: 'class Game.Shop : MonoBehaviour, IDisposable', assembly: 'Assembly-CSharp' },
    total: 12,
    matches: [
      { signature: 'Shop()' },
      {
        signature:
          'T Buy<T>(out Dictionary<string, T[]> bag, Shop.Size size = Shop.Size.Big, params int[] more) ' +
          'where T : Component, new()',
      },
      { signature: 'void Dispose()' },
      { signature: 'string this[int slot] { get; }' },
      { signature: 'static bool operator !(Shop shop)' },
      { signature: 'int Price', removed: 'Gone.' },
      { signature: 'void Purchase()', obsolete: 'Use Buy.' },
      { signature: 'private void Secret()' },
      { signature: 'enum Game.Shop.Size' },
      { signature: 'static event Action<int?> Sold' },
      { signature: 'int Stock { get; protected set; }' },
      { signature: 'const float Tax = 0.5f' },
    ],
  });
});

test.each([
  ['Game.Shop+Size', ['Small = 1', 'Big = 4']],
  ['Shop.gameObject', ['GameObject gameObject { get; }']],
  ['Shop.Restock', ['static void Restock(this Component shop, string why = "empty")']],
  ['restock', ['static void Restock(this Component shop, string why = "empty")']],
  ['List<T>.Add(item)', ['void Add(T item)']],
  ['Other', ['struct Other.Tools']],
  ['Tools', expect.arrayContaining(['static class Game.Tools', 'struct Other.Tools'])],
  ['BoxColl', expect.arrayContaining([expect.stringContaining('UnityEngine.BoxCollider :')])],
])('find_api: %s', async (name, expected) => {
  expect(await signatures(name)).toEqual(expected);
});

test.each([
  ['Shop.Purchse', "'Purchase'"],
  ['Rigidbdy.mass', "'Rigidbody'"],
  ['String.m_firstChar', 'has no member'],
  ['DSH.UnityBridge.Transaction', 'Nothing that a script can use'],
])('%s is not found, with a hint', async (name, hint) => {
  expect(await errorOf(find(name))).toMatchObject({ code: 'not_found', message: expect.stringContaining(hint) });
});

test.each(['System', 'System.String', 'ToString'])('the pages of %s add up', async (name) => {
  let [cursor, seen, total] = [0, 0, 0];
  while (cursor !== undefined) {
    const page = await resultOf(find(name, { cursor }));
    expect(page.cut).toBeUndefined();
    [cursor, seen, total] = [page.next, seen + page.matches.length, page.total];
  }
  expect([seen, total > 100]).toEqual([total, true]);
});

test('guides are found in any letter case and encoding, once each, and read in pages', async () => {
  const text = '# Ünits\r\n\r\nSpawns units.\r\nUse it for armies.\r\n\r\n## More\r\n';
  const long = `<!-- note -->\nLong\n====\nPurpose.\n\n${'é😀 "line"\n'.repeat(3000)}`;
  const files = {
    'Assets/Ünits/UnityCowork.MD': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'Assets/Temp/UNITYCOWORK.md': `\ufeff${text}`,
    'Packages/com.own.tools/unitycowork.md': long,
    'Assets/Broken/UNITYCOWORK.md': Buffer.from(text, 'utf16le'),
    'Library/UNITYCOWORK.md': text,
    'Temp/UNITYCOWORK.md': text,
  };
  for (const [name, content] of Object.entries(files)) await fs.outputFile(path.join(editor.project, name), content);
  await fs.symlink(editor.project, path.join(editor.project, 'Packages/com.own.tools/loop'), 'junction');

  const units = { title: 'Ünits', purpose: 'Spawns units. Use it for armies.' };
  expect((await resultOf(editor.bridge.call('api_guides'))).guides).toEqual([
    { path: 'Assets/Broken/UNITYCOWORK.md', error: expect.stringContaining('Save it as UTF-8') },
    { path: 'Assets/Temp/UNITYCOWORK.md', ...units },
    { path: 'Assets/Ünits/UnityCowork.MD', ...units },
    { path: 'Packages/com.own.tools/unitycowork.md', title: 'Long', purpose: 'Purpose.' },
  ]);

  let [cursor, whole] = [0, ''];
  while (cursor !== undefined) {
    const page = await resultOf(
      editor.bridge.call('api_guides', { path: 'Packages/com.own.tools/UNITYCOWORK.md', cursor }),
    );
    [cursor, whole] = [page.next, whole + page.text];
  }
  expect(whole).toBe(long);
  expect((await errorOf(editor.bridge.call('api_guides', { path: 'Assets/Shop.cs' }))).code).toBe('not_found');
});
