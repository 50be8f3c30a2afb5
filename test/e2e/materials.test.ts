import { expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';

const shader = 'Shader "Own/Water" {\n Properties {\n  [Toggle(WAVES)] _Waves ("Waves", Float) = 0\n }\n}\n';
const editor = sharedEditor({ files: { 'Assets/Water.shader': shader } });
const { ok, read } = callsTo(editor);
const keywords = async (target: string) => (await ok('inspect_object', { target, property: 'shaderKeywords' })).value;

test('keywords follow properties as in the Inspector, on disk and through Undo', async () => {
  const target = 'Assets/Lamp.mat';
  await ok('create_asset', { path: target, properties: { _Mode: 2 } });
  expect(await keywords(target)).toEqual(['_ALPHABLEND_ON']);
  await ok('set_property', { target, properties: { _Mode: 0, _EmissionColor: '#ff8000' } });
  expect(await keywords(target)).toEqual(['_EMISSION']);
  expect(await read(target)).toContain('_EMISSION');
  await ok('undo');
  expect(await keywords(target)).toEqual(['_ALPHABLEND_ON']);
});

test('emission that was switched off, and keywords given by hand, stay so', async () => {
  const target = 'Assets/Dark.mat';
  await ok('create_asset', { path: target, properties: { _EmissionColor: '#ffffff', m_LightmapFlags: 4 } });
  await ok('set_property', { target, property: 'color', value: '#000000' });
  expect(await keywords(target)).toEqual([]);
  await ok('set_property', { target, property: 'shaderKeywords', value: ['_NORMALMAP'] });
  expect(await keywords(target)).toEqual(['_NORMALMAP']);
});

test("a shader's own toggles set their keywords", async () => {
  await ok('create_asset', { path: 'Assets/Sea.mat', shader: 'Own/Water', properties: { Waves: 1 } });
  expect(await keywords('Assets/Sea.mat')).toEqual(['WAVES']);
});
