import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { root } from '../scripts/generate/format.js';

const read = (file: string) => fs.readFileSync(path.join(root, file), 'utf8');
const filesIn = (folders: string[], name: RegExp) =>
  folders
    .flatMap((folder) =>
      fs.readdirSync(path.join(root, folder), { recursive: true }).map((each) => `${folder}/${each}`),
    )
    .filter((file) => name.test(file));
const prose = (file: string) => read(file).replace(/^```[^]*?^```/gm, '');
const anchorsOf = (file: string) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link of the docs leads to a file, and to a heading in it', () => {
  const pages = ['README.md', 'CHANGELOG.md', ...filesIn(['docs', 'skills', 'commands'], /\.md$/)];
  const links = pages.flatMap((page) =>
    [
      ...prose(page)
        .replace(/`[^`]*`/g, '')
        .matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g),
    ].map(([, file, anchor]) => ({
      page,
      file: file ? path.join(path.dirname(page), file) : page,
      anchor,
    })),
  );
  const isBroken = ({ file, anchor }: (typeof links)[0]) =>
    !fs.existsSync(path.join(root, file)) || (anchor !== '' && !anchorsOf(file).includes(anchor));
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(isBroken)).toEqual([]);
});

test('the troubleshooting page lists every error code', () => {
  const thrown =
    /(?:Exception\(|Refusal\(|AssetError\(|Outcome\.\w+\(|refusal\(|unfinished\(|\bcode: )\s*["']([a-z_]+)["']/g;
  const sources = filesIn(['src', 'unity-package/Editor', 'skills'], /\.(ts|cs|py)$/);
  const codes = new Set(sources.flatMap((file) => [...read(file).matchAll(thrown)].map(([, code]) => code)));
  const page = read('docs/guide/troubleshooting.md') + read('docs/guide/offline-editing.md').match(/## Checking[^#]*/);
  expect(codes.size).toBeGreaterThan(40);
  expect([...codes].filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});

test("the manual's index lists every page", () => {
  const pages = filesIn(['docs/guide', 'docs/reference', 'docs/contributing'], /\.md$/);
  const index = read('docs/README.md');
  expect(pages.filter((page) => !index.includes(`](${page.slice('docs/'.length)})`))).toEqual([]);
});

test('the pages that code and comments name exist', () => {
  const sources = filesIn(['src', 'scripts', 'unity-package'], /\.(ts|js|cs|sh|md)$/);
  const named = sources.flatMap((file) => read(file).match(/(?<![\w/])docs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !fs.existsSync(path.join(root, page)))).toEqual([]);
});
