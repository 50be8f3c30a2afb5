import { spawnSync } from 'node:child_process';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { inspectUasset } from '../../src/unreal/index.js';
import { cli, resultOf } from '../support/fixtures.js';
import { i32, PackageWriter, str, u8 } from './package-writer.js';
import { dataAsset, door, projectWith, table } from './samples.js';

function map() {
  const w = new PackageWriter();
  const level = w.export('PersistentLevel', 'Level', w.export('Town', 'World'));
  // A bool has no value, only a bit among its tag's flags.
  w.fill(level, [[w.name('bUseExternalActors'), w.name('BoolProperty'), i32(0, 0), u8(0x10)]]);
  w.export('WorldSettings', 'WorldSettings', level);
  return w.bytes();
}

function actor(label: string, x: number) {
  const w = new PackageWriter();
  const entry = w.export('StaticMeshActor_UAID_1', 'StaticMeshActor', w.import('/Game/Town.Town.PersistentLevel'));
  const root = w.export('Mesh', 'StaticMeshComponent', entry);
  w.import('/Game/SM_Gate');
  w.fill(root, [w.property('RelativeLocation', 'Struct Vector', Buffer.from(Float64Array.of(x, 0, 50).buffer))]);
  w.fill(entry, [w.property('ActorLabel', 'Str', str(label)), w.property('RootComponent', 'Object', i32(root))]);
  return w.bytes();
}

const gate = 'Content/__ExternalActors__/Town/A/B1/XYZ.uasset';
const town = { 'Content/Town.umap': map(), [gate]: actor('Gate', 120), 'Content/SM_Gate.uasset': dataAsset() };

test('a map lists its actors, also those in files of their own, and referencers name them', async () => {
  const cwd = await projectWith(town);
  const inspect = (params: object) => resultOf(inspectUasset({ uasset: 'Town', mode: 'load', ...params }, { cwd }));
  expect((await inspect({})).actors).toEqual({
    Gate: 'StaticMeshActor at (120, 0, 50)',
    WorldSettings: 'WorldSettings',
  });
  expect((await inspect({ part: 'actors/Gate' }))['actors/Gate'].RootComponent.RelativeLocation).toEqual({
    X: 120,
    Y: 0,
    Z: 50,
  });
  expect((await inspect({ uasset: 'SM_Gate', mode: 'registry' })).referencers.hard).toEqual(['/Game/Town: Gate']);
});

test('a diff speaks of graphs, rows and actors', async () => {
  const cwd = await projectWith({ ...town, 'Content/BP_Door.uasset': door(), 'Content/DT_Items.uasset': table(2) });
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']])
    spawnSync('git', [...settings, ...args], { cwd });
  const write = (name: string, bytes: Buffer) => fs.writeFileSync(path.join(cwd, name), bytes);
  write('Content/BP_Door.uasset', door({ variable: 'Armour' }));
  const rows = table(3);
  rows.writeFloatLE(9, rows.indexOf(Buffer.from(Float32Array.of(1.1).buffer)));
  write('Content/DT_Items.uasset', rows);
  write(gate, actor('Gate', 300));
  write('Content/SM_Gate.uasset', Buffer.from('broken'));

  expect((await cli(['uasset', 'diff'], { cwd })).stdout.trim().split('\n')).toEqual([
    'Content/BP_Door.uasset',
    '  graph EventGraph / event BeginPlay: "if (Health > 0):" → "if (Armour > 0):"',
    'Content/DT_Items.uasset',
    '  row Item1 / Weight: 1.1 → 9',
    '  created row Item2',
    expect.stringMatching(/^changed Content\/SM_Gate.uasset \(not compared: /),
    gate,
    '  actor Gate / RootComponent.RelativeLocation: (120, 0, 50) → (300, 0, 50)',
  ]);
  const { changes } = await resultOf(inspectUasset({ uasset: 'DT_Items', mode: 'diff' }, { cwd }));
  expect(changes[0].properties).toEqual([{ name: 'Weight', before: 1.1, after: 9 }]);
  write('old.uasset', door({ engine: '4.27', variable: 'Armour' }));
  expect((await cli(['uasset', 'diff', 'old.uasset', 'Content/BP_Door.uasset'], { cwd })).stdout).toBe('No changes.\n');
});
