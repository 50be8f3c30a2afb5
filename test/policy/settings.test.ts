import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { offlineRefusal } from '../../src/policy/offline.js';
import { readSettings, settingsFile } from '../../src/policy/settings.js';
import { cli, ownProject } from '../support/fixtures.js';

const mode = (project, ...args) => cli(['mode', '--project', project, '--json', ...args]);
const codeFor = (project, file, dryRun = false) => offlineRefusal(project, { paths: [file], dryRun })?.code;

test('the CLI keeps the choice for one project, outside it, under any spelling of its path', async () => {
  const [project, other] = [await ownProject(), await ownProject()];
  await fs.symlink(project, `${project}-link`, 'junction');
  onTestFinished(() => fs.remove(`${project}-link`));
  expect(JSON.parse((await mode(project)).stdout).result).toMatchObject({ mode: 'auto', profile: 'full', allow: [] });

  await mode(`${project}-link`, 'Approval', '--allow', 'open_scene, File/Exit');
  await mode(path.join(project, 'Assets'), '--profile', 'guide', '--disallow', 'open_scene');
  expect(readSettings(project)).toEqual({ mode: 'approval', profile: 'guide', allow: ['File/Exit'] });
  expect(readSettings(other).mode).toBe('auto');
  expect(settingsFile(project).startsWith(project)).toBe(false);
  expect(await mode(project, 'open')).toMatchObject({ code: 2, stdout: expect.stringContaining('auto, bypass') });
});

test('offline edits obey the mode and the profile', async () => {
  const project = await ownProject();
  expect(codeFor(project, 'Assets/A.unity')).toBeUndefined();
  await mode(project, 'approval');
  expect(codeFor(project, 'Assets/A.asset')).toBe('mode_restricted');
  expect(codeFor(project, 'Assets/A.asset', true)).toBeUndefined();
  await mode(project, 'bypass', '--profile', 'noSceneAuthoring');
  expect(codeFor(project, 'Assets/A.PREFAB')).toBe('surface_excluded');
  expect(codeFor(project, 'Assets/A.asset')).toBeUndefined();
});

test('a sandbox obeys the choice with no Editor open', async () => {
  const project = await ownProject();
  await mode(project, 'approval');
  vi.stubEnv('UNITY_BRIDGE_HOME', path.join(process.env.UNITY_BRIDGE_HOME, 'sandbox'));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(codeFor(project, 'Assets/A.asset')).toBe('mode_restricted');
  expect(JSON.parse((await mode(project)).stdout).result.offlineEditsAlsoObey.mode).toBe('approval');

  vi.unstubAllEnvs();
  await fs.remove(settingsFile(project));
  expect(codeFor(project, 'Assets/A.asset')).toBeUndefined();
});

test('a damaged or newer file allows only reads, and is kept when a person chooses again', async () => {
  const project = await ownProject();
  const open = { v: 1, mode: 'bypass', profile: 'full', allow: [] };
  const asOnWindows = `\ufeff${JSON.stringify({ ...open, mode: 'Bypass ' }, null, 2).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) {
    await fs.outputFile(settingsFile(project), asOnWindows, encoding);
    expect(readSettings(project)).toEqual({ mode: 'bypass', profile: 'full', allow: [] });
  }

  const changes = [{ mode: 'x' }, { profile: undefined }, { allow: 'all' }, { deny: [] }, { v: 2 }];
  for (const text of ['', '{"v":1', 'null', ...changes.map((change) => JSON.stringify({ ...open, ...change }))]) {
    await fs.writeFile(settingsFile(project), text);
    expect(codeFor(project, 'Assets/A.asset'), text).toBe('surface_excluded');
  }
  expect(await mode(project)).toMatchObject({ code: 1, stdout: expect.stringContaining('newer version') });
  await mode(project, 'auto', '--profile', 'full');
  expect(codeFor(project, 'Assets/A.asset')).toBeUndefined();
  expect(await fs.readJson(`${settingsFile(project)}.bak`)).toMatchObject({ v: 2 });
});
