import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { onTestFinished } from 'vitest';
import { f32, i32, i64, list, PackageWriter, str, u8, zeros, type Bytes, type Engine } from './package-writer.js';

/** A node. `in` and `out` list pins as `name`, for execution, or `name:type` and `name:type=value`. */
export interface NodeSpec {
  kind: string;
  member?: string;
  in?: string[];
  out?: string[];
}

export const event = (member: string): NodeSpec => ({ kind: 'Event', member, out: ['then'] });
export const get = (member: string): NodeSpec => ({ kind: 'VariableGet', member, out: [`${member}:int`] });
export const branch: NodeSpec = { kind: 'IfThenElse', in: ['execute', 'Condition:bool'], out: ['then', 'else'] };
export const call = (member: string, ...inputs: string[]): NodeSpec => ({
  kind: 'CallFunction',
  member,
  in: ['execute', ...inputs],
  out: ['then'],
});
export const operator = (member: string, b: string): NodeSpec => ({
  kind: 'CallFunction',
  member,
  in: ['A:int', `B:int=${b}`],
  out: ['ReturnValue:int'],
});

/** A Blueprint with the variable Health, a component and one graph. A wire is `node.pin > node.pin`. */
export function blueprint(nodes: Record<string, NodeSpec>, wires: string[], engine?: Engine, graphClass = 'EdGraph') {
  const w = new PackageWriter(engine);
  const object = (name: string, index: number) => w.property(name, 'Object', i32(index));
  const named = (name: string, text: string) => w.property(name, 'Name', w.name(text));
  const pinType = (category: string) => [w.name(category), w.name('None'), zeros(4 + 1 + 8 + 28 + 8)];
  const main = w.export('BP_Door', 'Blueprint');
  const generated = w.export('BP_Door_C', 'BlueprintGeneratedClass');
  w.fill(w.export('Default__BP_Door_C', generated), [w.property('Health', 'Int', i32(100))]);
  const script = w.export('SimpleConstructionScript', 'SimpleConstructionScript', generated);
  const root = w.export('SCS_Node', 'SCS_Node', script);
  w.fill(script, [w.property('RootNodes', 'Array Object', list([i32(root)]))]);
  w.fill(root, [
    object('ComponentClass', w.import('/Script/Engine.BoxComponent')),
    named('InternalVariableName', 'Box'),
  ]);
  const health = w.tagged([named('VarName', 'Health'), w.property('VarType', 'Struct EdGraphPinType', pinType('int'))]);
  w.fill(main, [
    object('ParentClass', w.import('/Script/Engine.Actor')),
    object('GeneratedClass', generated),
    object('SimpleConstructionScript', script),
    w.structs('NewVariables', 'BPVariableDescription', [health]),
  ]);

  const graph = w.export('EventGraph', graphClass, main);
  const indices = new Map(Object.entries(nodes).map(([id, { kind }]) => [id, w.export(id, `K2Node_${kind}`, graph)]));
  w.fill(graph, [w.property('Nodes', 'Array Object', list([...indices.values()].map((index) => i32(index))))]);
  const pinId = (end: string): Bytes => [i32(indices.get(end.split('.')[0])!), w.name(end.split('.')[1]), zeros(8)];
  const ends = new Map<string, string[]>();
  for (const [from, to] of wires.map((wire) => wire.split(' > ')))
    ends.set(from, [...(ends.get(from) ?? []), to]).set(to, [...(ends.get(to) ?? []), from]);
  const noText = [i32(0), u8(255), i32(0)];
  for (const [id, node] of Object.entries(nodes)) {
    const pin = (direction: number) => (spec: string) => {
      const [name, category = 'exec', value = ''] = spec.split(/[:=]/);
      const links = (ends.get(`${id}.${name}`) ?? []).map((end) => [i32(0), pinId(end)]);
      return [
        [i32(0), pinId(`${id}.${name}`), pinId(`${id}.${name}`), w.name(name), noText, str(''), u8(direction)],
        [pinType(category), str(value), str(''), i32(0), noText, list(links), i32(0, 1, 1), zeros(20)],
      ];
    };
    const reference = { Event: 'EventReference', CallFunction: 'FunctionReference' }[node.kind] ?? 'VariableReference';
    const parent = object('MemberParent', w.import('/Script/Engine.KismetMathLibrary'));
    const member = node.member && w.tagged([parent, named('MemberName', node.member)]);
    const pins = [...(node.in ?? []).map(pin(0)), ...(node.out ?? []).map(pin(1))];
    w.fill(indices.get(id)!, member ? [w.property(reference, 'Struct MemberReference', member)] : [], list(pins));
  }
  return w.bytes();
}

export function door({ variable = 'Health', hasUnused = true, engine = '5.4' as Engine } = {}) {
  const nodes = {
    begin: event('ReceiveBeginPlay'),
    read: get(variable),
    test: operator('Greater_IntInt', '0'),
    branch,
    open: call('Open'),
    say: call('PrintString', 'InString:string=锁着'),
    log: call('Log'),
    ...(hasUnused && { stray: call('Explode') }),
  };
  const flow = ['begin.then > branch.execute', 'branch.then > open.execute', 'branch.else > say.execute'];
  const data = [`read.${variable} > test.A`, 'test.ReturnValue > branch.Condition'];
  return blueprint(nodes, [...flow, ...data, 'open.then > log.execute', 'say.then > log.execute'], engine);
}

export function table(rowCount = 2, engine?: Engine) {
  const w = new PackageWriter(engine);
  const row = (index: number) => [
    w.name(`Item${index}`),
    w.tagged([
      w.property(`Weight_2_${'A'.repeat(32)}`, 'Float', f32(index + 0.1)),
      w.property('Title', 'Text', [i32(0), u8(0), str(''), str('key'), str(`剑 ${index}`)]),
      w.property('Secret', 'Struct HomeMade', f32(1.5, 2.5, 3.5)),
      w.property('Tint', 'Struct LinearColor', f32(1, 0.5, 0, 1)),
      w.property('Prices', 'Map Name Int', [i32(0), list([[w.name('Gold'), i32(7)]])]),
      w.property('Serial', 'Int64', i64(2n ** 60n + 1n)),
    ]),
  ];
  const struct = w.property('RowStruct', 'Object', i32(w.import('/Game/S_Item.S_Item')));
  w.fill(w.export('DT_Items', 'DataTable'), [struct], list(Array.from({ length: rowCount }, (_, index) => row(index))));
  return w.bytes();
}

export function userEnum() {
  const w = new PackageWriter();
  const label = [w.name('NewEnumerator0'), i32(0), u8(255), i32(1), str('Red')];
  const entries = ['E_Tint::NewEnumerator0', 'E_Tint::E_MAX'].map((name, value) => [w.name(name), i64(value)]);
  const labels = w.property('DisplayNameMap', 'Map Name Text', [i32(0), list([label])]);
  w.fill(w.export('E_Tint', 'UserDefinedEnum'), [labels], list(entries));
  return w.bytes();
}

export function dataAsset({ hard = [] as string[], soft = [] as string[], flags = 0 } = {}) {
  const w = new PackageWriter();
  w.export('Asset', 'DataAsset');
  for (const name of hard) w.import(name);
  w.soft.push(...soft);
  w.flags = flags;
  return w.bytes();
}

/** A folder for this test alone, with a space and non-ASCII letters in its path. */
export async function folderWith(files: Record<string, string | Buffer | object>) {
  const root = await fs.realpath(await fs.mkdtemp(path.join(os.tmpdir(), 'unreal 项目-')));
  onTestFinished(() => fs.remove(root));
  for (const [name, content] of Object.entries(files)) {
    const isJson = typeof content === 'object' && !Buffer.isBuffer(content);
    await fs.outputFile(path.join(root, name), isJson ? JSON.stringify(content) : content);
  }
  return root;
}

export const projectWith = (files: Parameters<typeof folderWith>[0]) =>
  folderWith({ 'Game.uproject': { EngineAssociation: 'no-such-build' }, ...files });

/** A project with the stand-in editor in `UE`. `setup` says how that behaves. */
export async function projectWithEngine(setup: object, files: Parameters<typeof folderWith>[0]) {
  const cwd = await projectWith({ 'stand-in.json': setup, ...files });
  const platform = process.platform === 'darwin' ? 'Mac' : 'Linux';
  const editor = path.join(cwd, 'UE/Engine/Binaries', platform, 'UnrealEditor-Cmd');
  await fs.ensureSymlink(path.join(import.meta.dirname, 'stand-in/editor.py'), editor);
  return cwd;
}
