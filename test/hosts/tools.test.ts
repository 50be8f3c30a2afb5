import { execFileSync } from 'node:child_process';
import path from 'node:path';
import fc from 'fast-check';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { listingOf } from '../../src/hosts/mcp/server.js';
import { Refusal } from '../../src/queue/refusal.js';
import { selfExplaining, shortWording } from '../../src/tools/wording.js';
import { checkArguments } from '../../src/tools/tool.js';
import { unityTools } from '../../src/tools/unity-tools.js';
import { unrealTools } from '../../src/tools/unreal-tools.js';
import { root } from '../../scripts/generate/format.js';
import { generatedToolTable } from '../../scripts/generate/tool-table.js';
import { folderWith } from '../unreal/samples.js';

const check = (name: string, args: unknown) =>
  checkArguments(
    unityTools.find((tool) => tool.name === name)!,
    args,
  );

test("the Unity tools are these, and with Unreal's take under 20,000 bytes as either host sends them", () => {
  const names = `status open install commands command hierarchy find inspect create add_component set_property
    set_transform delete scene eval play playtest logs screenshot menu build code tests api wait batch history asset`.split(
    /\s+/,
  );
  expect(unityTools.map(({ name }) => name).sort()).toEqual(names.map((name) => `unity_${name}`).sort());
  const all = [...unityTools, ...unrealTools];
  const asFunctions = all.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
  for (const list of [all.map(listingOf), asFunctions])
    expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(20_000);
});

test('the playtest tool takes at most 1,300 bytes', () => {
  const tool = unityTools.find(({ name }) => name === 'unity_playtest')!;
  expect(Buffer.byteLength(JSON.stringify(listingOf(tool)))).toBeLessThanOrEqual(1300);
});

test("schemas keep to what DSH and Claude both take, and tell each parameter's type and meaning", () => {
  const keywords = ['type', 'oneOf', 'description', 'default', 'enum', 'items', 'properties', 'required'];
  const visit = (schema: any, where: string) => {
    const { type, oneOf, properties = {}, items, required = [] } = schema;
    expect(keywords, where).toEqual(expect.arrayContaining(Object.keys(schema)));
    for (const each of oneOf ?? [{ type }]) expect(each.type, where).toBeTypeOf('string');
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(required));
    for (const [name, property] of Object.entries<any>(properties)) {
      expect(name).toMatch(/^[\w.-]{1,64}$/);
      if (!selfExplaining.has(name)) expect.soft(property.description, `${where}.${name}`).toMatch(/\w/);
      visit(property, `${where}.${name}`);
    }
    if (items) visit(items, where);
  };
  for (const { name, parameters } of [...unityTools, ...unrealTools]) visit(parameters, name);
});

test('each short wording is for a parameter that its tool lists', () => {
  for (const [name, wording] of Object.entries(shortWording)) {
    const listed = JSON.stringify([...unityTools, ...unrealTools].find((tool) => tool.name === name)?.parameters);
    for (const text of Object.values(wording)) expect(listed, name).toContain(JSON.stringify(text));
  }
});

test.each([
  ['unity_eval', ['args', 'dryRun', 'timeoutMs']],
  ['unity_tests', ['testNames', 'assemblies', 'timeoutMs']],
  ['unity_build', ['timeoutMs']],
  ['unity_set_transform', ['localPosition', 'siblingIndex', 'dryRun']],
  ['unity_asset', ['properties', 'maxBytes']],
])('%s shows %j', (name, shown) => {
  const { parameters } = unityTools.find((tool) => tool.name === name)!;
  expect(Object.keys(parameters.properties)).toEqual(expect.arrayContaining(shown));
});

test('the tool table is current ("npm run generate" writes it)', async () => {
  for (const [file, text] of Object.entries(await generatedToolTable()))
    expect(await fs.readFile(file, 'utf8')).toBe(text);
});

test('arguments are understood as models write them', () => {
  const given = { position: '[0, "1", 2]', scale: { x: 1, y: 1, z: 1 }, collider: 'false', primitive: 'cube' };
  expect(check('unity_create', { ...given, name: '[1]', layer: 3, tag: null })).toEqual({
    ...{ position: [0, 1, 2], scale: given.scale, collider: false, primitive: 'Cube' },
    ...{ name: '[1]', layer: '3' },
  });
  expect(check('unity_command', JSON.stringify({ command: 'undo', params: '{"steps":2}' }))).toEqual({
    command: 'undo',
    params: { steps: 2 },
  });
  expect(check('unity_set_transform', { target: -12, parent: null })).toEqual({ target: '-12' });
  expect(check('unity_build', { scenes: 'Assets/A.unity' })).toEqual({ scenes: ['Assets/A.unity'] });
});

test.each([
  ['unity_add_component', { target: 'A' }, "'type' is required."],
  ['unity_delete', { target: 'A', dry_run: true }, "Unknown parameter 'dry_run'. Near names: 'dryRun'."],
  ['unity_delete', { target: 'A', dryRun: 'yes' }, "'dryRun' must be true or false."],
  ['unity_delete', { target: 2 ** 60 }, "'target' must be a string."],
  ['unity_command', { command: 'write_file', path: 'Assets/a.txt' }, "go inside 'params'"],
  ['unity_install', { dryRun: true }, "Unknown parameter 'dryRun'."],
  ['unity_create', { position: [0, 'up', 0] }, "'position[1]' must be a number."],
  ['unity_scene', { action: 'burn' }, "'action' must be one of list, open, new, close, save, save_assets."],
  ['unity_history', { limit: 0 }, "'limit' must be at least 1."],
  ['unity_asset', { action: 'inspect', depth: 'deep' }, "'depth' must be a number."],
  ['unity_batch', { steps: [{}] }, "'steps[0].command' is required."],
  ['unity_status', [], 'The parameters must be an object.'],
])('%s refuses %j', (name, args, message) => expect(() => check(name, args)).toThrow(message));

test('any JSON is either refused by name, or understood for good', () => {
  const calls = fc.constantFrom(...unityTools).chain(({ name, parameters }) => {
    const keys = fc.constantFrom(...Object.keys(parameters.properties), 'waitMs', '__proto__', 'constructor');
    return fc.tuple(fc.constant(name), fc.dictionary(keys, fc.oneof(fc.jsonValue(), fc.json()), { maxKeys: 2 }));
  });
  const holds = ([name, args]: [string, object]) => {
    let checked;
    try {
      checked = check(name, args);
    } catch (error) {
      return void expect(error).toBeInstanceOf(Refusal);
    }
    expect(check(name, checked)).toEqual(checked);
  };
  fc.assert(fc.property(calls, holds), { seed: 1, numRuns: 500 });
});

test('the market index gains this version once, and keeps earlier ones', async () => {
  const earlier = { version: '0.0.1', publishTimestamp: 1, source: { type: 'npm' } };
  const folder = await folderWith({ 'index.json': { plugins: [{ versions: [earlier] }] } });
  const script = ['--import', 'tsx', 'scripts/market.ts', folder];
  for (let run = 0; run < 2; run++) execFileSync(process.execPath, script, { cwd: root });
  const { name, version } = await fs.readJson(path.join(root, 'package.json'));
  const index = await fs.readJson(path.join(folder, 'index.json'));
  expect(index).toMatchObject({ format: 1, plugins: [{ name, versions: [earlier, { version }] }] });
  expect(await fs.pathExists(path.join(folder, index.plugins[0].icon))).toBe(true);
});
