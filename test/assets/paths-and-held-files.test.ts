import fs from 'fs-extra';
import { afterEach, expect, test, vi } from 'vitest';
import { errorOf, resultOf } from '../support/fixtures.js';
import { healthyFiles, meta, newProject, scenePath } from './project.js';

afterEach(() => void vi.restoreAllMocks());

test("a path takes the disk's letter case and accents, as far as it exists", async () => {
  const folder = 'Assets/Décor'.normalize('NFD');
  const project = newProject({ [`${folder}/.keep`]: '', [`${folder}.meta`]: meta('Decor') });
  const moved = await resultOf(project.run({ action: 'move', path: 'assets/main.unity', to: 'ASSETS/décor/New/' }));
  expect(moved.assetPath).toBe(`${folder}/New/Main.unity`);
  expect(project.read(moved.assetPath)).toBe(healthyFiles[scenePath]);
});

test.each(['Library', 'Assets/Notes~', 'Packages/manifest.json'])(
  'a check of %s, which checks no file, fails',
  async (path) => {
    const project = newProject({ 'Library/a.txt': '', 'Assets/Notes~/a.txt': '' });
    expect(await errorOf(project.run({ action: 'check', path }))).toMatchObject({
      code: 'check_failed',
      problems: [{ code: 'nothing_checked', file: path }],
    });
  },
);

test('an edit that cannot be taken back says what is left, and revert finishes the job', async () => {
  const project = newProject();
  const before = project.snapshot();
  const { renameSync } = fs;
  let written = 0;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(to).includes('Assets') && written++ > 0)
      throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
    renameSync(from, to);
  });
  const error = await errorOf(project.run({ action: 'change_guid', path: 'Assets/Art/Red.mat' }));
  vi.restoreAllMocks();
  const changed = Object.keys(healthyFiles).filter((name) => project.read(name) !== healthyFiles[name]);
  expect(changed).toHaveLength(1);
  expect(error).toMatchObject({ code: 'partly_applied', changed, cause: { code: 'file_held' } });
  await resultOf(project.run({ action: 'revert', id: error.revert }));
  expect(project.snapshot()).toEqual(before);
});
