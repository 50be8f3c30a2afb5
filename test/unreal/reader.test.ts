import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readUasset } from '../../src/unreal/index.js';
import { describeAsset } from '../../src/unreal/views/asset.js';
import { damageOf, survives } from './damage.js';
import { f32, i32, i64, list, PackageWriter, str, u8, zeros, type Bytes } from './package-writer.js';
import { blueprint, branch, call, dataAsset, door, event, get, operator, table, userEnum } from './samples.js';

const described = (bytes: Buffer): any => {
  const asset = readUasset(bytes);
  return describeAsset(asset, asset.mainExport());
};
const graphOf = (...args: Parameters<typeof blueprint>) => described(blueprint(...args)).graphs.EventGraph.split('\n');

describe.each(['4.27', '5.4'] as const)('a package of %s', (engine) => {
  test('has names, imports and exports', () => {
    const { names, imports, exports } = readUasset(new Uint8Array(table(1, engine)));
    expect(names).toContain('RowStruct');
    expect(imports.map(({ path }) => path)).toContain('/Game/S_Item.S_Item');
    expect(exports).toMatchObject([{ name: 'DT_Items', className: 'DataTable' }]);
  });

  test('gives rows, where a value that cannot be decoded costs only itself', () => {
    expect(described(table(2, engine)).rows.Item1).toEqual({
      Weight: 1.1,
      Title: '剑 1',
      Secret: '(undecoded HomeMade, 12 bytes)',
      Tint: { R: 1, G: 0.5, B: 0, A: 1 },
      Prices: [{ Key: 'Gold', Value: 7 }],
      Serial: '1152921504606846977',
    });
  });

  test("gives a Blueprint's variables, components and logic", () => {
    expect(described(door({ engine }))).toEqual({
      parent: '/Script/Engine.Actor',
      variables: { Health: 'int = 100' },
      components: { Box: { class: 'BoxComponent' } },
      graphs: {
        EventGraph: [
          'event BeginPlay():',
          '  if (Health > 0):',
          '    Open()',
          '    goto L1',
          '  else:',
          '    PrintString("锁着")',
          '    goto L1',
          'L1:',
          '  Log()',
          'unreached:',
          '  Explode()',
        ].join('\n'),
      },
    });
  });
});

test('an enum gives its labels, and a string table its entries', () => {
  expect(described(userEnum())).toEqual({ values: [{ name: 'NewEnumerator0', label: 'Red', value: 0 }] });

  const strings = new PackageWriter();
  strings.fill(strings.export('ST_Menu', 'StringTable'), [], [str('Menu'), list([[str('Quit'), str('退出')]])]);
  expect(described(strings.bytes()).rows).toEqual({ Quit: '退出' });
});

test("the engine's own structs and maps are read where the file does not name them", () => {
  const out = new PackageWriter('4.27');
  out.fill(out.export('A_Run', 'AnimSequence'), [
    out.property('Curve', 'Struct SmartName', [out.name('Blink'), zeros(18)]),
    out.property('Locations', 'Map Struct Struct', [i32(0), list([[i32(0, 0, 0, 1), f32(2, 3)]])]),
  ]);
  expect(described(out.bytes()).properties).toEqual({
    Curve: 'Blink',
    Locations: [{ Key: '1'.padStart(32, '0'), Value: { X: 2, Y: 3 } }],
  });
});

test("an importer's node gives its attributes", () => {
  const out = new PackageWriter();
  const entry = (name: string, at: number, size: number, type: number) => [
    str(name),
    i64(at),
    i64(size),
    i32(type),
    zeros(20),
  ];
  const index = list([entry('Flip', 0, 1, 1), entry('Source', 1, 4, 18), entry('Odd', 5, 1, 30)]);
  const storage = [i64(6), u8(1), Buffer.from('图\0', 'utf16le'), u8(0)];
  out.fillRaw(out.export('Node', 'InterchangeTextureFactoryNode'), [zeros(12), index, storage]);
  expect(described(out.bytes()).properties).toEqual({
    Flip: true,
    Source: '图',
    Odd: '(undecoded attribute of type 30, 1 bytes)',
  });
});

test('a graph follows reroute nodes, loops and chains of branches', () => {
  const knot = { kind: 'Knot', in: ['InputPin'], out: ['OutputPin'] };
  const nodes = {
    begin: event('Go'),
    first: branch,
    second: branch,
    a: get('A'),
    wait: call('Delay'),
    knot,
    end: call('End'),
  };
  const wires = [
    ...['begin.then > first.execute', 'first.then > wait.execute', 'first.else > second.execute'],
    ...['wait.then > knot.InputPin', 'knot.OutputPin > first.execute', 'second.else > end.execute'],
    'a.A > first.Condition',
  ];
  expect(graphOf(nodes, wires)).toEqual([
    ...['event Go():', '  goto L1', 'L1:', '  if A:', '    Delay()', '    goto L1'],
    ...['  else if not false:', '    End()'],
  ]);
});

test('a switch names the cases that do not fall to its default', () => {
  const choose = { kind: 'SwitchInteger', in: ['execute', 'Selection:int=3'], out: ['Default', '0', '1'] };
  const wires = ['begin.then > choose.execute', 'choose.Default > other.execute'];
  expect(graphOf({ begin: event('Go'), choose, other: call('Other') }, wires).slice(1)).toEqual([
    ...['  SwitchInteger(3)', '    0, 1: (nothing)', '    Default:', '      Other()'],
  ]);
});

test('a behaviour tree is an outline', () => {
  const task = { kind: 'Task', in: ['In:tree'] };
  const nodes = { loose: task, root: { kind: 'Root', out: ['Out:tree'] }, task };
  expect(graphOf(nodes, ['root.Out > task.In'], '5.4', 'BehaviorTreeGraph')).toEqual([
    'Root',
    '  Task',
    'unreached: Task',
  ]);
});

test('text grows in step with a graph, however long its chains and however often it shares a value', () => {
  const ids = Array.from({ length: 3000 }, (_, index) => index);
  const nodes = ids.flatMap((id) => [
    [`sum${id}`, operator('Add_IntInt', '1')],
    [`if${id}`, branch],
  ]);
  const wires = ids
    .slice(1)
    .flatMap((id) => [
      ...['A', 'B'].map((pin) => `sum${id - 1}.ReturnValue > sum${id}.${pin}`),
      `if${id - 1}.then > if${id}.execute`,
    ]);
  const text = graphOf(Object.fromEntries(nodes), wires).join('\n');
  expect(text.match(/ if false:/g)).toHaveLength(2999);
  expect(text.length).toBeLessThan(3000 * 150);
});

test('nesting past the limit is marked, and the next property is read', () => {
  const w = new PackageWriter();
  let nested: Bytes = [];
  for (let depth = 0; depth < 200; depth++) nested = w.property('Inner', 'Struct Deep', w.tagged([nested]));
  w.fill(w.export('Deep', 'DataAsset'), [nested, w.property('After', 'Int', i32(5))]);
  expect(JSON.stringify(described(w.bytes()))).toMatch(/\(undecoded Deep, \d+ bytes\).*"After":5/);
});

test.each([
  ['lfs_pointer', 'git lfs pull', Buffer.from('version https://git-lfs.github.com/spec/v1\noid sha256:0\n')],
  ['cooked', 'cooked', dataAsset({ flags: 0x80000000 })],
  ['cooked', 'cooked', dataAsset().fill(0, 12, 20)],
  ['unsupported_version', 'newer', dataAsset().fill(i32(1019), 16, 20)],
  ['not_a_package', 'not an Unreal', Buffer.from('%YAML 1.1')],
])('a file is refused as %s', (code, words, bytes) => {
  expect(() => readUasset(bytes)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
});

test('a package that is cut anywhere is called truncated', () => {
  const whole = table();
  for (let size = 0; size < whole.length; size++)
    expect(() => readUasset(whole.subarray(0, size)), `${size}`).toThrow(/truncated/);
});

test('damaged bytes are read or refused, never a crash', () => {
  const samples = [door(), door({ engine: '4.27' }), table(), table(2, '4.27')];
  fc.assert(
    fc.property(fc.constantFrom(...samples), damageOf, (bytes, damage) => survives(bytes, damage)),
    { seed: 9, numRuns: 3000 },
  );
});

test('a way that stops does not seem to reach the label below it, and a cast reads as a condition', () => {
  const cast = { kind: 'DynamicCast', in: ['execute'], out: ['then', 'CastFailed'] };
  const nodes = { go: event('Go'), other: event('Other'), cast, log: call('Log') };
  const wires = ['go.then > cast.execute', 'cast.then > log.execute', 'other.then > log.execute'];
  expect(graphOf(nodes, wires).slice(0, 6)).toEqual([
    'event Go():',
    '  if Cast():',
    '    goto L1',
    '  end',
    'L1:',
    '  Log()',
  ]);
});
