import path from 'node:path';
import fs from 'fs-extra';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { ToolRunner } from '../../src/tools/runner.js';
import { unityTools } from '../../src/tools/unity-tools.js';
import { answerTo, cli, drop, errorOf, resultOf, sharedEditor } from '../support/fixtures.js';
import { assetFiles, assets, code, codeFiles, version } from './game.js';

const editor = sharedEditor({ files: { ...version, ...codeFiles } });
const files = { ...codeFiles, ...assetFiles };

// The assets are written behind the Editor's back, since some are not fit to import.
const edited = new Set(Object.keys(assetFiles));
function edit(changes: Record<string, string | Buffer | null>) {
  for (const [name, content] of Object.entries(changes)) {
    edited.add(name);
    if (content === null) fs.removeSync(path.join(editor.project, name));
    else fs.outputFileSync(path.join(editor.project, name), content);
  }
}
function restore() {
  edit(Object.fromEntries([...edited].map((name) => [name, files[name] ?? null])));
  edited.clear();
}
beforeEach(restore);
afterEach(restore);
const change = (name: string, from: string | RegExp, to: string) =>
  edit({ [name]: String(files[name]).replace(from, to) });

const find = (name: string, more = {}) => resultOf(editor.bridge.call('find_usages', { name, ...more }));
const brief = ({ ifRenamed, kind, file, line, object, property, byName }: any) =>
  [ifRenamed, kind, file.slice(7) + (file.endsWith('.cs') ? `:${line}` : ''), object, property, byName && '?']
    .filter(Boolean)
    .join(' ');
const uses = async (name: string) => (await find(name)).usages.map(brief);

async function warnings() {
  const { warnings: all = [] } = await resultOf(editor.bridge.call('check_code'));
  return Object.fromEntries(all.map(({ name, usages }: any) => [name, usages.map(brief)]));
}

describe('find_usages', () => {
  test('a method is found by meaning, in code and in listeners, through the raw queue', async () => {
    await drop(editor, 'first.json', { command: 'find_usages', params: { name: 'Player.Jump' } });
    const { result } = await answerTo(editor, 'first');
    expect(result.usages.map(brief)).toEqual([
      'silent listener Door.prefab Door m_OnClick[0]',
      'silent string Enemy.cs:12',
      'silent listener Level.unity House/Gate m_OnClick[0]',
      'error code Enemy.cs:10',
      'error code Enemy.cs:16',
    ]);
    expect(result).toMatchObject({
      name: 'Player.Jump()',
      declared: ['Assets/Player.cs:11'],
      ifRenamed: { silent: 3, error: 2, safe: 0 },
      notSearched: expect.arrayContaining([
        'Names that are computed as the code runs: Assets/Enemy.cs:13',
        'Inactive #if code that has the name: Assets/Enemy.cs:18',
        'Binary files: Assets/Baked.asset',
        'Git LFS pointers: Assets/Big.unity',
      ]),
    });
    expect(assets['Assets/Door.prefab'].split('\n')[result.usages[0].line - 1]).toContain('m_MethodName: Jump');
  });

  test.for<[string, string[]]>([
    [
      'Enemy.Jump',
      ['silent listener Level.unity Orc m_OnClick[0]', 'silent string Enemy.cs:12 ?', 'error code Enemy.cs:11'],
    ],
    ['Hit(int)', ['silent listener Level.unity Orc m_OnClick[1]', 'error code Player.cs:18']],
    ['Player.Hit(float by)', ['silent listener Hero.prefab Hero moved[0]', 'error code Enemy.cs:14']],
    ['Player.Hurt', ['error interface Core/Actor.cs:2', 'error declaration Core/Actor.cs:5', 'error code Enemy.cs:15']],
    ['Pool<T>.Take', ['error code Enemy.cs:14']],
    ['Tag', ['error code Enemy.cs:3']],
    ['Player.Respawn', ['silent string Player.cs:18']],
    ['Enemy.Respawn', []],
    ['Player.Step', ['silent animationEvent Run.anim Run', 'silent animationEvent Orc.fbx.meta Walk ?']],
    ['Player.speed', ['silent value Hero.prefab Hero speed', 'silent curve Run.anim speed']],
    ['Player.health', ['silent value Hero.prefab Hero health', 'error code Core/Actor.cs:5']],
    ['coins', ['safe value Hero.prefab Hero gold']],
    ['stale', []],
    [
      'Level',
      ['silent value Hero.prefab Hero <Level>k__BackingField', 'silent listener Level.unity House/Gate m_OnClick[1]'],
    ],
    [
      'Item.count',
      ['silent value Hero.prefab Hero items[0].count', 'silent value Level.unity Wälder/Ada items[1].count'],
    ],
    [
      'heat',
      [
        'silent value Hero.prefab Hero managedReferences[7].heat',
        'silent value Level.unity Wälder/Ada managedReferences[7].heat',
      ],
    ],
    ['Magic.Fire', ['silent reference Hero.prefab Hero managedReferences[7]']],
    [
      'Enemy',
      ['silent component Level.unity Orc', 'silent argument Level.unity Orc m_OnClick[2]', 'error code Player.cs:14'],
    ],
    [
      'Player',
      [
        'silent component Hero.prefab Hero',
        'error code Enemy.cs:2',
        'error code Enemy.cs:14',
        'error code Enemy.cs:16',
        'safe code Enemy.cs:9',
      ],
    ],
    [
      'Actor',
      [
        'error code Enemy.cs:3',
        'error code Player.cs:2',
        'safe component Hero.prefab Hero',
        'safe component Level.unity Orc',
      ],
    ],
    ['GameObject.SetActive', ['silent listener Level.unity Orc m_OnClick[4]']],
  ])('%s', async ([name, expected]) => expect(await uses(name)).toEqual(expected));

  test('a name that is not one thing gets candidates', async () => {
    const refusal = (name: string) => errorOf(editor.bridge.call('find_usages', { name }));
    expect(await refusal('Jump')).toMatchObject({
      code: 'ambiguous_target',
      message: expect.stringMatching(/Enemy.Jump\(\); Player.Jump\(\)/),
    });
    expect(await refusal('Player.Jmp')).toMatchObject({
      code: 'not_found',
      message: expect.stringContaining('Player.Jump'),
    });
    expect((await refusal('Player.Hit(string)')).message).toContain('Player.Hit(int); Player.Hit(float)');
    expect((await refusal('Player.(')).code).toBe('invalid_param');
  });

  test('a nameof keeps a message in step with its own method only', async () => {
    const calls = 'SendMessage(nameof(Step)); Invoke(Again, 1); SendMessage(Later); }';
    const names = 'const string Again = nameof(Respawn); static readonly string Later = "Respawn";';
    change('Assets/Player.cs', 'Invoke("Respawn", 1); Hit(1); }', `${calls}\n${names}`);
    const inCode = async (name: string) => (await uses(name)).filter((use: string) => use.includes('.cs'));
    expect(await inCode('Player.Step')).toEqual(['error code Player.cs:18']);
    expect(await inCode('Enemy.Step')).toEqual(['silent string Player.cs:18 ?']);
    expect(await inCode('Player.Respawn')).toEqual(['silent string Player.cs:18', 'error code Player.cs:19']);
  });

  test('pages make up the whole', async () => {
    const first = await find('Player.Hit', { limit: 3 });
    const second = await find('Player.Hit', { cursor: first.next });
    expect([...first.usages, ...second.usages]).toEqual((await find('Player.Hit')).usages);
    expect(second).toMatchObject({ usages: [{ of: 'Player.Hit(int)' }] });
    expect(second.next).toBeUndefined();
  });

  test('it follows changed files, says what is unsaved, and tells of what Unity calls', async () => {
    change('Assets/Hero.prefab', 'm_Name: Hero', 'm_Name: Lady');
    change('Assets/Player.cs', 'Hit(1);', 'coins++;');
    expect(await uses('coins')).toEqual(['error code Player.cs:18', 'safe value Hero.prefab Lady gold']);
    await resultOf(editor.bridge.call('create_object', { name: 'New' }));
    expect(await find('Player.Start')).toMatchObject({
      notSearched: expect.arrayContaining(['Unsaved changes in: Untitled']),
      notes: [expect.stringContaining('Unity calls')],
    });
  });
});

describe('check_code', () => {
  const player = 'Assets/Player.cs';

  test.for<[string, string, string | RegExp, string, object]>([
    ['a body', player, 'Hit(1)', 'Hit(2)', {}],
    ['an unused method', player, 'void Start', 'void Begin', {}],
    ['a field that is not saved', player, 'int stale', 'int fresh', {}],
    [
      'a field that keeps its old name',
      player,
      'public List<Item> items',
      '[FormerlySerializedAs("items")] public List<Item> bag',
      {},
    ],
    ['a name with its string', player, /Respawn/g, 'Revive', {}],
    ['a file that does not parse', player, 'Actor {', 'Actor { }', {}],
    ['a class that a field still names', 'Assets/Parts.cs', 'class Item', 'class Ware', {}],
    ["a file's only class", player, 'class Player', 'class Gamer', {}],
    [
      'a method of a button',
      'Assets/Enemy.cs',
      /(?<= )Jump\(/g,
      'Hop(',
      { 'Enemy.Jump()': ['listener Level.unity Orc m_OnClick[0]'] },
    ],
    [
      'a parameter',
      player,
      'Hit(int by)',
      'Hit(long by)',
      { 'Player.Hit(int)': ['listener Level.unity Orc m_OnClick[1]'] },
    ],
    ['a method of a clip', player, 'Step', 'Tread', { 'Player.Step()': ['animationEvent Run.anim Run'] }],
    ['a method in a string', player, 'void Respawn', 'void Revive', { 'Player.Respawn()': ['string Player.cs:18'] }],
    [
      'an animated field',
      player,
      'public float speed',
      '[FormerlySerializedAs("speed")] public float pace',
      { 'Player.speed': ['curve Run.anim speed'] },
    ],
    [
      'a list',
      player,
      '> items',
      '> bag',
      { 'Player.items': ['value Hero.prefab Hero items', 'value Level.unity Wälder/Ada items[1]'] },
    ],
    [
      'a former name',
      player,
      '[FormerlySerializedAs("gold")]',
      '',
      { 'Player.coins': ['value Hero.prefab Hero gold'] },
    ],
    [
      'an attribute',
      'Assets/Core/Actor.cs',
      '[SerializeField]',
      '',
      { 'Actor.health': ['value Hero.prefab Hero health'] },
    ],
    [
      'a namespace',
      'Assets/Parts.cs',
      'Magic',
      'Arts',
      { 'Magic.Fire': ['reference Hero.prefab Hero managedReferences[7]'] },
    ],
    [
      'a class that says where it was',
      'Assets/Parts.cs',
      'namespace Magic {',
      `class MovedFromAttribute : System.Attribute { public MovedFromAttribute(bool a, string b = null, string c = null, string d = null) { } }
       namespace Arts { [MovedFrom(true, "Magic")]`,
      {},
    ],
  ])('warns of what an edit of %s orphans', async ([, file, from, to, expected]) => {
    change(file, from, to);
    expect(await warnings()).toEqual(expected);
  });

  test('a script keeps its objects only with its .meta', async () => {
    const renamed = {
      'Assets/Enemy.cs': null,
      'Assets/Enemy.cs.meta': null,
      'Assets/Foes/Enemy.cs': code['Assets/Enemy.cs'],
    };
    edit(renamed);
    expect(await warnings()).toEqual({ Enemy: ['component Level.unity Orc'] });
    edit({ 'Assets/Foes/Enemy.cs.meta': files['Assets/Enemy.cs.meta'] });
    expect(await warnings()).toEqual({});
  });

  test('a warning lasts over later edits, until the asset is mended', async () => {
    change(player, 'Step', 'Tread');
    await warnings();
    change(player, /Step([^]*)Hit\(1\)/, 'Tread$1Hit(2)');
    expect(Object.keys(await warnings())).toEqual(['Player.Step()']);
    change('Assets/Run.anim', 'Step', 'Tread');
    expect(await warnings()).toEqual({});
  });
});

test('an edit that Unity has compiled between two checks is warned of once', async () => {
  const compile = async () => {
    // The Editor is not to import the files that are no YAML.
    edit({ 'Assets/Baked.asset': null, 'Assets/Big.unity': null, 'Assets/Orc.fbx.meta': null });
    await resultOf(editor.bridge.call('refresh_assets'));
  };
  await warnings();
  change('Assets/Player.cs', 'void Respawn', 'void Revive');
  await compile();
  expect(Object.keys(await warnings())).toEqual(['Player.Respawn()']);
  expect(await warnings()).toEqual({});
});

test('it works in Play mode', async () => {
  await resultOf(editor.bridge.call('play', { action: 'enter', refresh: false }));
  expect(await find('Item.count')).toMatchObject({
    ifRenamed: { silent: 2 },
    notSearched: expect.arrayContaining([expect.stringContaining('the running game')]),
  });
  await resultOf(editor.bridge.call('play', { action: 'exit' }));
});

test('the CLI and the tool need no Editor, and a new process still knows a deleted script', async () => {
  await editor.quit();
  const cwd = editor.project;
  edit({ 'Assets/Enemy.cs': null, 'Assets/Enemy.cs.meta': null });
  expect((await cli(['check'], { cwd })).stdout).toMatch(
    /^warning: Enemy: .*\n {2}Assets\/Level.unity:\d+: component Orc$/m,
  );
  restore();
  expect((await cli(['usages', 'Player.Respawn'], { cwd })).stdout).toContain(
    'A rename would break silently: 1\n  Assets/Player.cs:18: string void Start()',
  );
  const runner = new ToolRunner({ projectPath: cwd }, { origin: 'test' });
  const tool = unityTools.find(({ name }) => name === 'unity_code')!;
  expect((await resultOf(runner.call(tool, { action: 'usages', name: 'coins' }))).usages).toHaveLength(1);
  await runner.close();
});
