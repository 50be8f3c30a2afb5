import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { errorOf, sharedEditor } from '../support/fixtures.js';
import { settingsOf } from '../support/settings.js';

/** As much of a 1024 by 512 PNG as the stand-in reads. */
const png = Buffer.from('89504e470d0a1a0a0000000d494844520000040000000200080600000000000000', 'hex');
const names = ['Hero', 'Size', 'Phone', 'Pivot', 'Back', 'Fixed', 'Batch', 'Pulled', 'First', 'Second', 'Third'];
const editor = sharedEditor({
  files: {
    ...Object.fromEntries(names.map((name) => [`Assets/${name}.png`, png])),
    'Assets/Theme.wav': 'RIFF',
    'Assets/Robot.fbx': 'model',
    'Assets/Notes.txt': 'text',
    'Assets/Editor/Rules.cs': `using UnityEditor;
      class Rules : AssetPostprocessor {
        void OnPreprocessTexture() { if (assetPath.Contains("Fixed")) ((TextureImporter)assetImporter).isReadable = false; }
      }`,
  },
});
const { ok, run, read, file, send, set, fails, inspect, step } = settingsOf(editor);
const width = (path: string) => run(`AssetDatabase.LoadAssetAtPath<Texture2D>("${path}").width`);
const importer = (type: string, path: string) => `((${type})AssetImporter.GetAtPath("${path}"))`;

test('a texture that is no sprite is refused with the way to make it one, and that way works', async () => {
  await ok('create_object', { name: 'Hero' });
  await ok('add_component', { target: 'Hero', type: 'SpriteRenderer' });
  const assign = { target: 'Hero', property: 'sprite', value: 'Assets/Hero.png' };
  const error = await errorOf(editor.bridge.call('set_property', assign));
  expect(error.message).toMatch(/component: "Importer".*"textureType":"Sprite"/);

  const reply = await set('Assets/Hero.png', { 'Pixels Per Unit': 16, textureType: 'Sprite' });
  expect(reply).toMatchObject({ sprites: ['Hero'], properties: { spritePixelsPerUnit: 16 } });
  await ok('set_property', assign);
  expect(await run('GameObject.Find("Hero").GetComponent<SpriteRenderer>().sprite.pixelsPerUnit')).toBe(16);
  expect((await set('Assets/Hero.png', { spriteImportMode: 'Multiple' })).note).toContain('gives no sprite');
});

test.each([
  ['maxTextureSize', 512],
  ['m_MaxTextureSize', 256],
  ['Max Size', 64],
])('%s limits the imported texture', async (name, size) => {
  await set('Assets/Size.png', { [name]: size });
  expect(await width('Assets/Size.png')).toBe(size);
  expect((await inspect('Assets/Size.png')).properties.maxTextureSize).toBe(size);
});

test("a platform's value switches its override on, and null switches it off", async () => {
  const path = 'Assets/Phone.png';
  await set(path, { Standalone: { maxTextureSize: 128 }, 'iOS.format': 'ASTC_6x6' });
  expect(await width(path)).toBe(128);
  expect(await run(`${importer('TextureImporter', path)}.GetPlatformTextureSettings("iPhone").overridden`)).toBe(true);
  expect((await set(path, { maxTextureSize: 512 })).note).toContain('Standalone.maxTextureSize');
  await set(path, { Standalone: null });
  expect(await width(path)).toBe(512);
  const listed = Object.keys((await inspect(path)).properties);
  expect([listed.includes('iOS.format'), listed.includes('Standalone.format')]).toEqual([true, false]);
});

test('a pivot reaches the sprite', async () => {
  const pivot = 'AssetDatabase.LoadAssetAtPath<Sprite>("Assets/Pivot.png").pivot';
  await set('Assets/Pivot.png', { textureType: 'Sprite', spritePivot: [0.25, 0] });
  expect(await run(pivot)).toEqual({ x: 256, y: 0 });
  await set('Assets/Pivot.png', { spriteAlignment: 'TopRight' });
  expect(await run(pivot)).toEqual({ x: 1024, y: 512 });
});

test('a dry run changes nothing, and revert brings the .meta file back, also after later edits', async () => {
  const [path, before] = ['Assets/Back.png', await read('Assets/Back.png.meta')];
  expect(await set(path, { maxTextureSize: 32 }, { dryRun: true })).toMatchObject({ files: [`${path}.meta`] });
  expect(await width(path)).toBe(1024);
  const answer: any = await send(path, { maxTextureSize: 32 });
  expect(answer.changes).toMatchObject([{ path, properties: [{ name: 'maxTextureSize', before: 2048, after: 32 }] }]);
  await ok('create_object', { name: 'Later' });
  await ok('revert', { id: answer.id });
  expect([await read(`${path}.meta`), await width(path)]).toEqual([before, 1024]);
  expect(await run('GameObject.Find("Later") != null')).toBe(true);
});

test('a failed batch takes the import settings back', async () => {
  const before = await read('Assets/Batch.png.meta');
  const steps = [step('Assets/Batch.png', { maxTextureSize: 32 }), step('Assets/Batch.png', { nothing: 1 })];
  await errorOf(editor.bridge.call('batch', { steps }));
  expect([await read('Assets/Batch.png.meta'), await width('Assets/Batch.png')]).toEqual([before, 1024]);
});

test('a value that does not hold fails, and takes the others along', async () => {
  const before = await read('Assets/Fixed.png.meta');
  const error = await fails('Assets/Fixed.png', { maxTextureSize: 32, isReadable: true });
  expect(error.message).toMatch(/'isReadable' false, not true.*AssetPostprocessor/);
  expect([await read('Assets/Fixed.png.meta'), await width('Assets/Fixed.png')]).toEqual([before, 1024]);
});

test("another program's change of the .meta file is kept", async () => {
  await inspect('Assets/Pulled.png');
  const meta = file('Assets/Pulled.png.meta');
  await fs.writeFile(meta, (await fs.readFile(meta, 'utf8')).replace('userData: ', 'userData: theirs'));
  await set('Assets/Pulled.png', { filterMode: 'Point' });
  expect(await read('Assets/Pulled.png.meta')).toMatch(/filterMode: 0/);
  expect(await read('Assets/Pulled.png.meta')).toMatch(/userData: theirs/);
});

test('sounds, models and other assets', async () => {
  await set('Assets/Theme.wav', { 'Load Type': 'Streaming', normalize: false, Android: { quality: 0.5 } });
  const sound = importer('AudioImporter', 'Assets/Theme.wav');
  const android = `${sound}.GetOverrideSampleSettings("Android")`;
  expect(await run(`$"{${sound}.defaultSampleSettings.loadType} {${android}.quality}"`)).toBe('Streaming 0.5');
  expect(await read('Assets/Theme.wav.meta')).toContain('normalize: 0');

  await set('Assets/Robot.fbx', { 'Scale Factor': 2, animationType: 'Human', 'clipAnimations[0].loopTime': true });
  await set('Assets/Robot.fbx', { 'clipAnimations[1]': { name: 'Jump', firstFrame: 10 } });
  const model = importer('ModelImporter', 'Assets/Robot.fbx');
  expect(
    await run(`${model}.clipAnimations.Select(c => $"{c.name} {c.firstFrame} {c.lastFrame} {c.loopTime}")`),
  ).toEqual(['Take 001 0 30 True', 'Jump 10 30 False']);
  expect(await read('Assets/Robot.fbx.meta')).toContain('globalScale: 2');

  await set('Assets/Notes.txt', { assetBundleName: 'texts' });
  expect(await read('Assets/Notes.txt.meta')).toContain('assetBundleName: texts');
});

test('mistakes name their cause', async () => {
  expect((await fails('Assets/Size.png', { maxTextureSize: 500 })).message).toContain('power of two');
  expect((await fails('Assets/Size.png', { filterMod: 'Point' })).message).toContain("'filterMode'");
  expect((await fails('Assets/Theme.wav', { quality: 50 })).message).toContain("made 'quality' 1");
  const call = (params: object) => errorOf(editor.bridge.call('set_property', { ...params, value: 'Sprite' }));
  expect((await call({ target: 'Assets/Size.png', property: 'textureType' })).message).toContain('"Importer"');
  expect((await call({ target: 'Hero', component: 'Importer', property: 'a' })).message).toContain('in a scene');
});

test('among many, also in a batch, a setting that does not count for a later one is told', async () => {
  const targets = ['Assets/First.png', 'Assets/Second.png', 'Assets/Third.png'];
  await set(targets[0], { textureType: 'Sprite' });
  const params = { targets, component: 'Importer', properties: { spritePixelsPerUnit: 16 } };
  const { results } = await ok('batch', { steps: [{ command: 'set_property', params }] });
  expect(results[0].result.note).toBe('Second and 1 more: Sprite settings count only once textureType is Sprite.');
});
