import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { Session } from '../../src/session/session.js';
import { userFolder } from '../../src/editor/machine.js';
import { projectCli } from '../../src/editor/shipped.js';
import { realUnity } from '../support/editor.js';
import {
  cli,
  errorOf,
  needEditor,
  ownEditor,
  ownProject,
  resultOf,
  sharedEditor,
  valueOf,
} from '../support/fixtures.js';

const first = sharedEditor();
// Calls find it without its being named.
beforeEach(needEditor);
const nowhere = { cwd: tmpdir() };
const records = () => fs.readdir(path.join(userFolder(), 'instances'));
const json = async (args: string[], cwd: string) => JSON.parse((await cli([...args, '--json'], { cwd })).stdout);

function sessionWith(config = {}) {
  const session = new Session(config, { origin: 'test' });
  onTestFinished(() => session.close());
  return session;
}

const servedBy = async (session: Session, where: object) => (await resultOf(session.call(where, 'status'))).projectPath;

test('the only open Editor gets a call that names no project, but none that is meant for another', async () => {
  const [session, closed] = [sessionWith(), await ownProject()];
  expect(await servedBy(session, nowhere)).toBe(first.project);
  for (const where of [{ cwd: path.join(closed, 'Assets') }, { projectPath: path.join(first.project, 'typo') }])
    expect(await errorOf(session.call(where, 'status'))).toMatchObject({ code: 'no_editor', ran: 'no' });
  expect(await json(['status'], closed)).toMatchObject({
    error: { code: 'no_editor', editors: [{ projectPath: first.project }] },
  });
  expect(await errorOf(session.install(nowhere))).toMatchObject({ code: 'invalid_param' });
});

test('every subcommand chooses its project alike: the copy in a project, the working directory, the only open one', async () => {
  await resultOf(first.bridge.call('save_scene', { path: 'Assets/Arena.unity' }));
  const scene = await fs.readFile(path.join(first.project, 'Assets/Arena.unity'), 'utf8');
  const [own, other] = [
    await ownProject({ 'Assets/Arena.unity': scene }),
    await ownProject({ 'Assets/Arena.unity': scene }),
  ];
  const copy = async (cwd: string, ...args: string[]) => {
    const running = promisify(execFile)(process.execPath, [path.join(own, projectCli), ...args, '--json'], { cwd });
    return JSON.parse((await running.catch((failed) => failed)).stdout);
  };
  const sceneOf = (project: string) => fs.readFile(path.join(project, 'Assets/Arena.unity'), 'utf8');

  const edit = await copy(other, 'asset', 'set', 'Assets/Arena.unity', 'Main Camera', 'm_Layer', '4');
  expect(await sceneOf(own)).toContain('m_Layer: 4');
  expect(await sceneOf(other)).toBe(scene);
  await fs.writeFile(path.join(own, 'ProjectSettings/ProjectVersion.txt'), 'no version');
  for (const cwd of [other, nowhere.cwd]) {
    expect((await resultOf(copy(cwd, 'history'))).tasks).toMatchObject([{ id: edit.id }]);
    expect(await resultOf(copy(cwd, 'mode'))).toMatchObject({ projectPath: own });
    expect((await errorOf(copy(cwd, 'headless', 'test'))).message).toContain(own);
  }
  const { version } = await fs.readJson('package.json');
  expect((await resultOf(copy(other, 'doctor'))).system).toContain(`unity-bridge ${version},`);

  expect(await resultOf(json(['mode'], other))).toMatchObject({ projectPath: other });
  expect(await resultOf(json(['mode'], nowhere.cwd))).toMatchObject({ projectPath: first.project });
  expect(JSON.stringify(await resultOf(json(['asset', 'inspect', 'Arena.unity'], nowhere.cwd)))).toContain(
    'Main Camera',
  );
  expect(await errorOf(json(['headless', 'test'], nowhere.cwd))).toMatchObject({ code: 'already_open' });
});

test('a folder outside all projects is not taken for its namesake in the open project', async () => {
  const plain = await fs.mkdtemp(path.join(nowhere.cwd, 'plain-'));
  await fs.ensureDir(path.join(plain, 'Prefabs'));
  for (const args of [
    ['check', '.'],
    ['check', 'Prefabs'],
    ['move', 'Prefabs', 'Assets/Moved'],
  ])
    expect((await errorOf(json(['asset', ...args], plain))).message).toMatch(/no Unity project/);
  expect(await fs.pathExists(path.join(first.project, 'Assets/Moved'))).toBe(false);
});

test('with two projects open: the call, the configuration, the working directory, or a refusal', async () => {
  const second = await ownEditor();
  const inSecond = path.join(second.project, 'Assets');
  await json(['call', 'create_object', '{"name":"Second"}'], inSecond);
  expect(await valueOf(second.bridge.eval('GameObject.Find("Second") != null'))).toBe(true);
  expect(await valueOf(first.bridge.eval('GameObject.Find("Second") != null'))).toBe(false);

  const configured = sessionWith({ projectPath: first.project });
  expect(await servedBy(configured, { projectPath: '..', cwd: inSecond })).toBe(second.project);
  expect(await servedBy(configured, { cwd: inSecond })).toBe(first.project);

  const { error } = await json(['eval', '1'], nowhere.cwd);
  expect(error).toMatchObject({ code: 'ambiguous_editor', ran: 'no' });
  expect(error.editors.map((each: any) => each.projectPath)).toEqual([first.project, second.project].sort());

  await second.kill();
  expect(await resultOf(sessionWith().status(nowhere))).toMatchObject({
    projectPath: first.project,
    editors: [{ projectPath: first.project, pid: first.pid }],
    staleRecords: [second.project],
    expectedUnityVersion: '2022.3.62f3',
  });
  expect(await records()).toHaveLength(1);
});

test('a record whose process id belongs to another program by now is cleared', async () => {
  const record = { projectPath: await ownProject(), session: 'crashed', pid: process.pid };
  await fs.writeJson(path.join(userFolder(), 'instances/crashed.json'), record);
  expect(await servedBy(sessionWith(), nowhere)).toBe(first.project);
  expect(await records()).not.toContain('crashed.json');
});

test('every spelling of a project shares one connection, so calls keep their order', async () => {
  const [session, link] = [sessionWith(), path.join(await ownProject(), 'link')];
  await fs.symlink(first.project, link, 'junction');
  const code = (step: number) => `new StringBuilder(); System.IO.File.AppendAllText("order", "${step}");`;
  await Promise.all([
    resultOf(session.call({ projectPath: link }, 'eval', { code: code(1) })),
    resultOf(session.call({ cwd: first.project }, 'eval', { code: 'System.IO.File.AppendAllText("order", "2");' })),
  ]);
  expect(await fs.readFile(path.join(first.project, 'order'), 'utf8')).toBe('12');
});

test('requestTimeoutMs limits a call', async () => {
  const endless = { code: 'while (true) yield return null;' };
  const answer = sessionWith({ requestTimeoutMs: 200 }).call(nowhere, 'eval', endless);
  expect(await errorOf(answer)).toMatchObject({ code: 'timeout' });
});

test.skipIf(realUnity)('both sides find the default folder, and a quit removes the record', async () => {
  const home = await ownProject();
  const editor = await ownEditor({ env: { HOME: home, UNITY_BRIDGE_HOME: '' } });
  const instances = path.join(userFolder({ platform: process.platform, env: {}, home }), 'instances');
  expect(await fs.readdir(instances)).toHaveLength(1);
  await editor.quit();
  expect(await fs.readdir(instances)).toEqual([]);
});

test.skipIf(realUnity)('an Editor that cannot write its record serves all the same', async () => {
  const notAFolder = path.join(await ownProject({ file: '' }), 'file');
  const editor = await ownEditor({ env: { UNITY_BRIDGE_HOME: notAFolder } });
  expect(await servedBy(sessionWith(), { cwd: editor.project })).toBe(editor.project);
  expect(await fs.readFile(editor.logFile, 'utf8')).not.toContain('Exception');
});
