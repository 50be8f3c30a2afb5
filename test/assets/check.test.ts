import { expect, test } from 'vitest';
import { cli, errorOf, resultOf } from '../support/fixtures.js';
import { body, meta, newProject, scene, scenePath } from './project.js';

const check = { action: 'check' };
const lostScript = { 'Assets/Mover.cs': null, 'Assets/Mover.cs.meta': null };

test('a healthy project has no problem, whatever Unity leaves alone', async () => {
  const ignored = ['Assets/.gitkeep', 'Assets/Samples~/A.txt', 'Assets/A.bundle/Contents/Info.plist'];
  const { run } = newProject({
    ...Object.fromEntries(ignored.map((name) => [name, 'x'])),
    'Assets/A.bundle.meta': meta('A'),
    'ProjectSettings/XR.asset': '{}',
  });
  expect((await resultOf(run(check))).problems).toEqual([]);
});

test.each([
  ['dangling_reference', 'target: {fileID: 0}', 'target: {fileID: 77}'],
  ['dangling_reference', 'rid: 6116192252371141618', 'rid: 5'],
  ['duplicate_file_id', '--- !u!1 &200', `${body(102, 100)}--- !u!1 &200`],
  ['broken_link', '  - {fileID: 201}', '  - {fileID: 101}'],
  ['broken_link', '  - {fileID: 300}', '  - {fileID: 201}'],
  ['broken_link', '  - component: {fileID: 103}', '  - component: {fileID: 102}'],
  ['conflict_marker', '  m_Mass: 1', '<<<<<<< HEAD\n  m_Mass: 1\n=======\n  m_Mass: 2\n>>>>>>> other'],
  ['invalid_reference', 'target: {fileID: 0}', 'target: {fileID: 1.2e+18}'],
  ['syntax', '  m_UseGravity: 1', '  m_UseGravity'],
  ['syntax', '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n', ''],
])('finds %s with its line (%#)', async (code, from, to) => {
  const line = scene.slice(0, scene.indexOf(from)).split('\n').length;
  const error = await errorOf(newProject({ [scenePath]: scene.replace(from, to) }).run(check));
  expect(error.problems).toContainEqual(expect.objectContaining({ severity: 'error', code, file: scenePath, line }));
});

test.each([
  ['missing_script', 'Assets/Crate.prefab', lostScript],
  ['missing_prefab', scenePath, { 'Assets/Heavy.prefab': null, 'Assets/Heavy.prefab.meta': null }],
  ['missing_meta', 'Assets/New.txt', { 'Assets/New.txt': 'x' }],
  ['orphan_meta', 'Assets/Walker.cs.meta', { 'Assets/Walker.cs': null }],
  ['duplicate_guid', 'Assets/Walker.cs.meta', { 'Assets/Walker.cs.meta': meta('Mover') }],
  ['broken_link', scenePath, { [scenePath]: scene.replace('  - component: {fileID: 102}\n', '') }],
])('finds %s', async (code, file, changes) => {
  expect((await errorOf(newProject(changes).run(check))).problems).toContainEqual(
    expect.objectContaining({ code, file }),
  );
});

test('a GUID is unknown until every package is on disk', async () => {
  const { run, write } = newProject({
    ...lostScript,
    'Packages/manifest.json': '{"dependencies":{"com.a.b":"1.0.0"}}',
  });
  expect(await resultOf(run(check))).toMatchObject({ errors: 0, problems: [{ code: 'unknown_guid', count: 2 }] });
  write('Library/PackageCache/com.a.b@12ab/package.json', '{"name":"com.a.b"}');
  expect((await errorOf(run(check))).errors).toBe(2);
  write('Library/PackageCache/com.a.b@12ab/Mover.cs.meta', meta('Mover'));
  expect((await resultOf(run(check))).problems).toEqual([]);
});

test('the CLI prints file and line, and its exit code serves CI', async () => {
  const { root, write } = newProject();
  expect((await cli(['asset', 'check'], { cwd: root })).code).toBe(0);
  write('Assets/New.txt', 'x');
  expect(await cli(['asset', 'check', '--project', root])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Assets/New.txt:1: error: '),
  });
  expect((await cli(['asset', 'chek'], { cwd: root })).code).toBe(2);
});
