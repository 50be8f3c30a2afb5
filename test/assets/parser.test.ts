import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText } from '../../src/assets/check/file.js';
import { AssetError, parseAsset } from '../../src/assets/index.js';
import { Splices } from '../../src/assets/yaml/splices.js';
import { header, scene } from './project.js';
import { readWithJsYaml } from './reference-reader.js';

const seeded = { seed: 8, numRuns: 500 };
const object = (fields: string) => `${header}--- !u!114 &-9223372036854775807 stripped\nThing:\n${fields}\n`;

test('keeps 64-bit ids and every byte', () => {
  const text = `\ufeff${object('  a: 1').replaceAll('\n', '\r\n').trimEnd()}`;
  const asset = parseAsset(text);
  expect(asset.documents).toMatchObject([
    { classId: 114, fileId: '-9223372036854775807', stripped: true, type: 'Thing', properties: { a: '1' } },
  ]);
  expect(asset.toString()).toBe(text);
});

test.each([
  ['a folded plain string', '  a: one\n    two\n\n    three', { a: 'one two\nthree' }],
  ['a quote closed in column 0', "  a: 'it''s\n\n'\n  b: ", { a: "it's\n", b: '' }],
  ['escapes', '  a: "\\u30C6\\xE9\\U0001F600\\n\\"\\\n    \\ x"', { a: 'テé😀\n" x' }],
  ['a folded reference', '  a: {fileID: 1, guid: 0e0,\n    type: 3}', { a: { fileID: '1', guid: '0e0', type: '3' } }],
  ['an empty key', '  a:\n  - first:\n      : Any\n    second: {}', { a: [{ first: { '': 'Any' }, second: {} }] }],
  [
    'lists in lists, and empty items',
    '  a:\n  - - 1\n    - 2\n  - \n  -\n  b c: y',
    { a: [['1', '2'], '', ''], 'b c': 'y' },
  ],
  ['an empty type', '  a: {class: , ns: , asm: }', { a: { class: '', ns: '', asm: '' } }],
])('reads %s', (_, fields, expected) => {
  for (const text of [object(fields), object(fields).replaceAll('\n', '\r\n')]) {
    const [document] = parseAsset(text).documents;
    expect(document?.properties).toEqual(expected);
    expect(document?.get('a')).toEqual(expected.a);
  }
});

test.each([
  ['\0\0\0\x9a', /binary/],
  ['version https://git-lfs.github.com/spec/v1\noid sha256:ab\n', /Git LFS pointer/],
  [object('  a: {x: 1\n  b: {y: 2}'), /Line 5: a bracket is not closed/],
  [object('  a: []\n    b: 1'), /Line 6: this line is indented too far/],
  [object(`  a: ${'['.repeat(100_000)}`), /nest more than 200 deep/],
])('says what is wrong with text %#', (text, message) => {
  expect(() => parseAsset(text).documents[0]?.properties).toThrow(message);
});

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...' :#-\'"{}[],\n\\a?') }));
const { value } = fc.letrec<{ value: any }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    // After an empty item, js-yaml takes an outer list's dash for the inner one's.
    fc.array(tie('value').filter(Boolean), { maxLength: 3 }),
    fc.record({ x: text, y: text }),
    fc.dictionary(fc.constantFrom('a', 'b c', "d'"), tie('value')),
  ),
}));

test('any value that replaces any other reads back the same, in js-yaml too', () => {
  const put = (source: string, content: any) => {
    const root: any = parseAsset(source).documents[0]?.parse();
    const splices = new Splices(source);
    splices.set(root, root.members[0], content);
    return splices.parts().join('');
  };
  const replaces = fc.property(value, value, (first, second) => {
    const written = put(put(object('  a: 0\n  z: 1'), first), second);
    expect(parseAsset(written).documents.map((each) => each.properties)).toEqual([{ a: second, z: '1' }]);
    expect(readWithJsYaml(written)).toEqual([{ Thing: { a: second, z: '1' } }]);
  });
  fc.assert(replaces, { ...seeded, numRuns: 2000 });
});

test('a damaged file keeps its bytes, and fails only with our own error', () => {
  const damage = fc.tuple(
    fc.nat(scene.length),
    fc.nat(30),
    fc.constantFrom('', '\n', '{', "'", '"', '- ', ': ', '\r', '\n--- ', '  ', '}'),
  );
  const survives = fc.property(fc.array(damage, { minLength: 1, maxLength: 4 }), (damages) => {
    const damaged = damages.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), scene);
    try {
      const { preamble, documents } = parseAsset(damaged);
      expect(preamble + documents.join('')).toBe(damaged);
      for (const { line } of checkText('A.unity', damaged))
        expect(line).toBeLessThanOrEqual(damaged.split('\n').length);
    } catch (error) {
      expect(error).toBeInstanceOf(AssetError);
    }
  });
  fc.assert(survives, { ...seeded, numRuns: 2000 });
});
