import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { repair } from '../../src/scripts/repair.js';
import { textRepairers } from '../../src/scripts/repairs/index.js';

const failure = (repairFacts: object, rest = {}) => ({ code: 'compile_error', message: '', repairFacts, ...rest });
const fix = (start: number, end: number, text: string, rest = {}) => ({
  code: 'CS0000',
  description: `Wrote ${text}`,
  edits: [{ start, end, text }],
  ...rest,
});

test("the compiler's fixes are made in its order, and one that overlaps an earlier one waits", () => {
  const fixes = [fix(0, 0, 'new '), fix(0, 0, 'System.'), fix(7, 10, '1'), fix(6, 11, '()')];
  const { source, repairs } = repair('Random(1.0);', failure({ lines: {}, fixes }))!;
  expect(source).toBe('new System.Random(1);');
  expect(repairs.map(({ description }) => description)).toEqual(['Wrote new ', 'Wrote System.', 'Wrote 1']);
});

test.each([
  ['/Timer.cs', undefined, 'b;'],
  ['/Timer.cs', ['Assets/MyTimer.cs'], 'b;'],
  ['/Timer.cs', ['Assets/Timer.cs'], undefined],
  ['', undefined, 'b;'],
  ['', [], undefined],
  ['', ['Assets/Any.cs'], undefined],
])('a fix that "%s" may rule out, while %j do not compile, gives %s', (unlessBroken, files, source) => {
  const projectErrors = files?.map((file) => ({ file, line: 1, message: '' }));
  const error = failure({ lines: {}, fixes: [fix(0, 1, 'b', { unlessBroken })] }, { projectErrors });
  expect(repair('a;', error)?.source).toBe(source);
});

test.each([
  { clues: [{ kind: 'import', code: 'CS1061', facts: { at: 0, name: 'Select', namespace: 'System.Linq' } }] },
  { fixes: [{ code: 'CS1061', edits: 'of another form' }] },
])('an answer from another version of the package, %j, gets only the repairs of text', (facts) => {
  const error = failure({ lines: { 1: 'CS1061' }, ...facts });
  expect(repair('all.Select(Name);', error)).toBeUndefined();
  expect(repair('all.Select(“a”);', error)?.source).toBe('all.Select("a");');
});

test('every repair of text has its place in the order', async () => {
  const folder = `${import.meta.dirname}/../../src/scripts/repairs`;
  for (const file of fs.readdirSync(folder).filter((name) => !['index.ts', 'repairer.ts'].includes(name)))
    for (const repairer of Object.values(await import(`${folder}/${file}`)))
      expect(textRepairers, file).toContain(repairer);
});
