import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import * as unreal from '../../src/unreal/index.js';
import { cli, errorOf, resultOf } from '../support/fixtures.js';
import { PackageWriter } from './package-writer.js';
import {
  blueprint,
  call,
  dataAsset,
  door,
  folderWith,
  projectWith,
  projectWithEngine,
  table,
  userEnum,
} from './samples.js';

const inspect = (cwd: string, uasset: string, params = {}) => unreal.inspectUasset({ uasset, ...params }, { cwd });
const doorPath = 'Content/Props/BP_Door.uasset';

test('an asset is found by path, package name, reference or name', async () => {
  const root = await projectWith({
    [doorPath]: door(),
    'Saved/Backups/BP_Door.uasset': door(),
    'Source/Game.cpp': '',
    'Plugins/Group/Folder/Tools.uplugin': {},
    'Plugins/Group/Folder/Content/门.umap': dataAsset(),
  });
  const cwd = path.join(root, 'Source');
  const spellings = [path.join(root, doorPath), `../${doorPath}`, doorPath, 'Props\\BP_Door.UASSET', 'bp_door'];
  for (const uasset of [...spellings, '/Game/Props/BP_Door', "/Script/Engine.Blueprint'/Game/Props/BP_Door.BP_Door_C'"])
    expect((await resultOf(inspect(cwd, uasset))).package, uasset).toBe('/Game/Props/BP_Door');
  expect((await resultOf(inspect(root, 'BP_Door'))).class).toBe('Blueprint');
  expect((await resultOf(inspect(cwd, '/Tools/门'))).package).toBe('/Tools/门');
});

test('a missing asset is reported with near names, and a shared name with its candidates', async () => {
  const cwd = await projectWith({
    [doorPath]: door(),
    'Content/A/Key.uasset': table(),
    'Content/B/Key.uasset': table(),
  });
  for (const uasset of ['BP_Dor', 'Door', '/Game/Other/BP_Door', 'Other/BP_Door.uasset'])
    expect(await errorOf(inspect(cwd, uasset))).toMatchObject({ code: 'not_found', near: ['/Game/Props/BP_Door'] });
  expect(await errorOf(inspect(cwd, 'Key'))).toMatchObject({ code: 'ambiguous_target', candidates: { length: 2 } });
});

test('the search enters no engine, home folder or link, and leaves no project', async () => {
  const root = await folderWith({
    'UE/Engine/Build/Build.version': {},
    'UE/Engine/Content/InEngine.uasset': table(),
    'UE/Templates/Content/InEngine.uasset': table(),
    'home/Documents/AtHome.uasset': table(),
    'Game/Game.uproject': {},
  });
  await fs.ensureSymlink(path.join(root, 'home'), path.join(root, 'Game/Content/Link'), 'junction');
  for (const cwd of ['.', 'UE', 'UE/Engine/Content/..'])
    expect((await errorOf(inspect(path.join(root, cwd), 'InEngine'))).code).toBe('not_found');
  expect((await errorOf(inspect(path.join(root, 'Game'), 'AtHome'))).code).toBe('not_found');
  expect((await inspect(path.join(root, 'home'), 'AtHome')).ok).toBe(true);
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, path.join(root, 'home'));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await errorOf(inspect(path.join(root, 'home'), 'AtHome'))).code).toBe('not_found');
});

test('resolve needs no engine, and lists sidecars', async () => {
  const cwd = await projectWith({ [doorPath]: door(), 'Content/Props/BP_Door.ubulk': '' });
  expect(await resultOf(inspect(cwd, 'BP_Door', { mode: 'resolve' }))).toMatchObject({
    project: path.join(cwd, 'Game.uproject'),
    package: '/Game/Props/BP_Door',
    sidecars: [path.join(cwd, 'Content/Props/BP_Door.ubulk')],
    tag: '9E2A83C1',
    engine: null,
  });
});

test('registry tells hard from soft, counts what it could not read, and sees later changes', async () => {
  const cwd = await projectWith({
    'Content/A.uasset': dataAsset({ hard: ['/Game/B'], soft: ['/Game/A', '/Game/C'] }),
    'Content/B.uasset': dataAsset({ hard: ['/Game/A'] }),
    'Content/C.uasset': dataAsset({ soft: ['/Game/A'], hard: ['/Game/AB'] }),
    'Content/D.uasset': 'version https://git-lfs',
  });
  expect(await resultOf(inspect(cwd, 'A'))).toMatchObject({
    class: 'DataAsset',
    dependencies: { hard: ['/Game/B', '/Script/Engine'], soft: ['/Game/C'] },
    referencers: { hard: ['/Game/B'], soft: ['/Game/C'], unread: 1 },
  });
  await fs.writeFile(path.join(cwd, 'Content/B.uasset'), dataAsset());
  expect((await resultOf(inspect(cwd, 'A'))).referencers.hard).toEqual([]);
});

test("a user enum's entry is shown under the label from its own package", async () => {
  const w = new PackageWriter();
  w.import('/Game/Types/E_Tint.E_Tint', 'UserDefinedEnum');
  w.fill(w.export('Paint', 'DataAsset'), [w.property('Tint', 'Enum', w.name('E_Tint::NewEnumerator0'))]);
  const cwd = await projectWith({ 'Content/A/Paint.uasset': w.bytes(), 'Content/Types/E_Tint.uasset': userEnum() });
  expect((await resultOf(inspect(cwd, 'Paint', { mode: 'load' }))).properties).toEqual({ Tint: 'E_Tint::Red' });
});

test('pages are bounded, and together hold every row and every line', async () => {
  const calls = Object.fromEntries(Array.from({ length: 2000 }, (_, id) => [`n${id}`, call(`Step${id}`)]));
  const cwd = await projectWith({ 'Content/DT_Items.uasset': table(300), [doorPath]: blueprint(calls, []) });
  const pagesOf = async (uasset: string) => {
    const pages = [];
    for (let offset = 0; offset !== undefined; offset = pages.at(-1).more?.offset)
      pages.push(await resultOf(inspect(cwd, uasset, { mode: 'load', offset })));
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThan(16_000);
    return pages;
  };
  const rows = (await pagesOf('DT_Items')).flatMap((page) => Object.keys(page.rows));
  expect(rows).toEqual(Array.from({ length: 300 }, (_, index) => `Item${index}`));
  const text = (await pagesOf('BP_Door')).map((page) => page.graphs.EventGraph).join('');
  expect(text).toBe(Array.from({ length: 2000 }, (_, id) => `unreached:\n  Step${id}()`).join('\n'));

  const part = (name: string) => inspect(cwd, 'DT_Items', { mode: 'load', part: name });
  expect(await resultOf(part('rows/item299/Title'))).toEqual({ 'rows/item299/Title': '剑 299' });
  expect(await errorOf(part('graphs'))).toMatchObject({ code: 'not_found', parts: expect.arrayContaining(['rows']) });
});

test.skipIf(process.platform === 'win32')('the engine is asked about a newer file, but only on request', async () => {
  const newer = table().fill(0x7f, 16, 18);
  const setup = { rowNames: ['Sword'], tags: { RowStructure: 'S_Item' } };
  const cwd = await projectWithEngine(setup, {
    'Game.uproject': { EngineAssociation: 'UE' },
    'Content/DT_A.uasset': newer,
  });
  expect((await errorOf(inspect(cwd, 'DT_A'))).message).toMatch(/newer than.*pass engine: .*UnrealEditor-Cmd/);
  expect(await fs.pathExists(path.join(cwd, 'launch.json'))).toBe(false);
  expect(await resultOf(inspect(cwd, 'DT_A', { engine: 'UE' }))).toMatchObject({
    source: 'engine',
    class: 'DataTable',
    tags: setup.tags,
    dependencies: { hard: ['/Script/Engine'], soft: [] },
  });
  expect((await resultOf(inspect(cwd, 'DT_A', { engine: 'UE', mode: 'load' }))).rowNames).toEqual(['Sword']);
});

test.each([
  [{}, 'missing_param', "'uasset' is required."],
  [{ uasset: 'A', mode: 'all' }, 'invalid_param', "'mode' must be one of resolve, registry, load, diff."],
  [{ uasset: 'A', timeout_seconds: 5 }, 'invalid_param', "'timeout_seconds' must be at least 30."],
  [
    { uasset: 'A', graph: 'B' },
    'invalid_param',
    expect.stringContaining("Unknown parameter 'graph'. They are uasset,"),
  ],
])('%j is refused', async (params: any, code, message) => {
  expect(await errorOf(unreal.inspectUasset(params))).toEqual({ code, message });
});

test('hosts get JSON Schema, instructions and the intent', () => {
  expect(z.toJSONSchema(unreal.editTool.schema)).toMatchObject({
    required: ['uasset', 'action'],
    properties: { confirm_write: { description: expect.any(String) } },
  });
  expect(unreal.unrealInstructions()).toMatch(/^# Unreal assets/);
  const intent = (text: string) => [false, true].map((isInProject) => unreal.hasUnrealIntent(text, () => isInProject));
  for (const text of [
    'open A.UASSET',
    '看看/Game/Props/Door',
    'this Blueprint',
    'a data table',
    '这个蓝图',
    '修改数据表',
  ])
    expect(intent(text), text).toEqual([true, true]);
  for (const text of [
    'what does BP_Door do',
    '看看WBP_Menu',
    'BP_大门',
    'list assets',
    'Unreal Engine',
    '资产',
    '虚幻引擎',
  ])
    expect(intent(text), text).toEqual([false, true]);
  for (const text of ['fix Scripts/Game/Player.cs', 'the main_menu scene', 'hello'])
    expect(intent(text), text).toEqual([false, false]);
});

test('the CLI prints a graph as lines, or one envelope', async () => {
  const cwd = await projectWith({ [doorPath]: door() });
  expect(await cli(['uasset', 'BP_Door', '--mode', 'load'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('  EventGraph:\n    event BeginPlay():\n      if (Health > 0):\n'),
  });
  const refused = await cli(['uasset', 'BP_Door', '--action', 'remove_unused_nodes', '--json'], { cwd });
  expect(JSON.parse(refused.stdout).error.message).toContain('confirm_write');
});
