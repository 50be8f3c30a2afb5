import path from 'node:path';
import { parse } from '@decimalturn/toml-patch';
import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { guidOf, healthyFiles, projectAt, scene, scenePath } from '../assets/project.js';
import { errorOf, resultOf } from '../support/fixtures.js';
import { door } from '../unreal/samples.js';
import { hasWine, windowsMachine } from './machine.js';

describe.runIf(hasWine)('on Windows, without an Editor', () => {
  const windows = windowsMachine();
  const crate = 'Assets/Crate.prefab';

  function newProject(changes = {}) {
    const project = windows.newProject({ ...healthyFiles, ...changes });
    const asset = (...args: string[]) => project.answer('asset', ...args);
    return { ...projectAt(project.folder), ...project, asset };
  }

  test('an edit takes an absolute path with backslashes, keeps CRLF, and can be reverted', async () => {
    const project = newProject({ [scenePath]: scene.replaceAll('\n', '\r\n') });
    const before = project.snapshot();
    const file = `${project.root.toLowerCase()}\\assets\\main.unity`;
    const { revert } = await resultOf(project.asset('set', file, 'Hand', 'm_Name', 'Pfote'));
    expect(project.read(scenePath)).toBe(before[scenePath].replace('m_Name: Hand', 'm_Name: Pfote'));
    await resultOf(project.answer('revert', revert));
    expect(project.snapshot()).toEqual(before);
  });

  test('a path in another letter case gives the same edits', async () => {
    const project = newProject();
    const guid = guidOf('Crimson');
    await resultOf(project.asset('change-guid', 'Assets/art/red.mat', guid));
    expect(project.read(crate)).toContain(guid);
    await resultOf(project.asset('repoint', 'assets/art/RED.mat', 'Assets/Art/blue.mat', 'Assets/crate.prefab'));
    expect(project.read(crate)).toContain(guidOf('Blue'));
    expect(project.read(scenePath)).toContain(guid);
    await resultOf(project.asset('move', 'Assets/main.unity', 'assets/art/'));
    expect(project.read('ProjectSettings/EditorBuildSettings.asset')).toContain('path: Assets/Art/Main.unity\n');
    expect(project.read('Assets/Art/Main.unity')).toContain('m_Name: Player');
  });

  test('a path in another letter case gives the same findings', async () => {
    const project = newProject({ 'Assets/Art/Loose.mat': healthyFiles['Assets/Art/Red.mat'] });
    expect(await errorOf(project.asset('check', 'Assets/art'))).toMatchObject({
      problems: [{ code: 'missing_meta', file: 'Assets/Art/Loose.mat' }],
    });
    expect(await resultOf(project.asset('refs', 'Assets/art/blue.mat'))).toEqual(
      await resultOf(project.asset('refs', 'Assets/Art/Blue.mat')),
    );
  });

  test('an edit waits for a file that is held for a moment', async () => {
    const project = newProject();
    await windows.does('holdUntilDraft', `${project.root}\\${crate}`);
    await resultOf(project.asset('set', crate, 'Lid', 'm_Name', 'Deckel'));
    expect(project.read(crate)).toContain('m_Name: Deckel');
  });

  test.each([
    ['set', crate, {}, ['set', crate, 'Lid', 'm_Name', 'Deckel']],
    // Windows lets a file be moved if its holder has allowed that, as Node does by default.
    ['move', `${crate}.meta`, { isUnshared: true }, ['move', crate, 'Assets/New/']],
    ['change-guid', scenePath, {}, ['change-guid', 'Assets/Art/Red.mat']],
    ['reading', `${crate}.meta`, { isUnshared: true }, ['change-guid', crate]],
  ])('%s names a file that stays held, and changes nothing', async (_, file, options, args) => {
    const project = newProject();
    const before = project.snapshot();
    const release = await project.hold(file, options);
    const { code, message } = await errorOf(project.asset(...args));
    await release();
    expect(code).toBe('file_held');
    expect(message).toContain(`Another program holds ${path.win32.join(project.root, file)} open`);
    expect(project.snapshot()).toEqual(before);
  });

  test('mode waits for its file, which an Editor keeps opening', async () => {
    const project = newProject();
    const home = `${project.root}\\home`;
    const mode = (...args: string[]) => project.cli(['mode', ...args], { env: { UNITY_BRIDGE_HOME: home } });
    expect(await mode('--profile', 'guide')).toMatchObject({ code: 0 });
    const [name] = fs.readdirSync(project.file('home/modes'));
    await windows.does('holdUntilDraft', `${home}\\modes\\${name}`);
    expect(await mode('approval')).toMatchObject({ code: 0 });
    expect(JSON.parse(project.read(`home/modes/${name}`)).mode).toBe('approval');
  });

  test('a value that Git Bash has rewritten is refused, and is not stored', async () => {
    const project = newProject();
    const env = { MSYSTEM: 'MINGW64', PATH: 'C:\\Program Files\\Git\\usr\\bin;C:\\windows' };
    const set = (value: string, more = {}) =>
      project.cli(['asset', 'set', crate, 'Lid', 'label', value], { env: { ...env, ...more } });
    expect(await set('C:/Program Files/Git/api/v1')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/rewritten '\/api\/v1'.*MSYS_NO_PATHCONV=1/),
    });
    expect(project.read(crate)).toBe(healthyFiles[crate]);
    expect(await set('/api/v1', { MSYS_NO_PATHCONV: '1' })).toMatchObject({ code: 0 });
    expect(project.read(crate)).toContain('label: /api/v1');
  });

  test('an Unreal asset is read by a path in another letter case', async () => {
    const project = newProject({ 'Game.uproject': '{}', 'Content/Props/BP_Door.uasset': door() });
    const { stdout } = await project.cli(['uasset', 'content\\props\\bp_door.uasset', '--mode', 'load']);
    expect(stdout).toContain('/Game/Props/BP_Door');
    expect(stdout).toContain('event BeginPlay():');
  });

  test("setup writes Windows' paths so that a client reads them back", async () => {
    const project = newProject({ 'codex/config.toml': 'model = "mine"\r\n' });
    const env = { CODEX_HOME: `${project.root}\\codex` };
    expect(await project.cli(['setup', '--client', 'codex', '--project', '.', '--yes'], { env })).toMatchObject({
      code: 0,
    });
    const { model, mcp_servers } = parse(project.read('codex/config.toml'));
    expect(model).toBe('mine');
    expect(Object.values(mcp_servers)).toMatchObject([
      { command: expect.stringMatching(/^Z:\\.*\\node\.exe$/), args: expect.arrayContaining([project.root]) },
    ]);
  });

  test('asset diff compares two files', async () => {
    const project = newProject({ 'Temp/alt é.unity': scene.replace('m_Mass: 1', 'm_Mass: 7') });
    const { stdout } = await project.cli(['asset', 'diff', `${project.root}\\Temp\\alt é.unity`, 'assets\\main.unity']);
    expect(stdout).toMatch(/Player[^]*7 → 1/);
  });
});
