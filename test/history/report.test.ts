import path from 'node:path';
import { pathToFileURL } from 'node:url';
import fs from 'fs-extra';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { chromiumPath, launchBrowser } from './browser.js';
import { ownHistory, run, sampleHistory } from './fixtures.js';
import { failed, idOf, task, type Recorded } from './records.js';

test("a report replaces only an earlier report, and holds neither the project's path nor other files", async () => {
  const made = ownHistory();
  const notes = path.join(made.project, 'notes.html');
  fs.writeFileSync(notes, 'private notes');
  made.append(1, task(1, { at: Date.now() + 1000, command: 'screenshot', answer: { result: { path: notes } } }));
  expect(await run(made, 'report', '--out', notes)).toMatchObject({ code: 2 });
  for (const time of ['first', 'second']) expect((await run(made, 'report', '--out', 'r.html')).code, time).toBe(0);
  const html = fs.readFileSync(path.join(made.project, 'r.html'), 'utf8');
  for (const text of [made.project, btoa('private notes')]) expect(html).not.toContain(text);
  expect(fs.readFileSync(notes, 'utf8')).toBe('private notes');
});

describe.runIf(chromiumPath)('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  /** The test fails if the page asks for anything but itself, or logs an error. */
  async function open(made: Recorded) {
    expect((await run(made, 'report', '--out', 'r.html')).stderr).toBe('');
    const url = pathToFileURL(path.join(made.project, 'r.html')).href;
    const page = await browser.newPage({ offline: true });
    const faults: unknown[] = [];
    page.on('request', (request) => /^(data|file):/.test(request.url()) || faults.push(request.url()));
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  test('it shows errors first, highlighted C#, repairs and pictures, in light and dark', async () => {
    const page = await open(sampleHistory());
    expect(await page.locator('h2').allTextContents()).toEqual(['Errors', 'What changed', 'Timeline']);
    await expect.poll(() => page.locator('img').evaluate((image: any) => image.naturalWidth)).toBeGreaterThan(0);
    await page.getByLabel('Status').selectOption('repaired');
    await page.locator('.task > summary').click();
    expect(await page.locator('.diff .added').textContent()).toContain('using System.Linq;');
    expect(await page.locator('.hljs-keyword').allTextContents()).toContain('static');

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
    await page.getByRole('button', { name: 'Light / dark' }).click();
    expect(await background()).toBe(light);
  });

  test('the keyboard alone searches 10,000 tasks, which are drawn only as they are reached', async () => {
    const page = await open(ownHistory().fill(10_000));
    expect(await page.locator('.task').count()).toBe(50);
    expect(await page.locator('.burst').count()).toBe(2);
    await page.keyboard.press('End');
    await expect.poll(() => page.locator('.task').count()).toBeGreaterThan(50);

    await page.keyboard.press('/');
    await page.keyboard.type('crate 5000');
    expect(await page.getByRole('status').textContent()).toBe('1 of 10,000 tasks');
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await page.locator('.body').textContent()).toContain('created');
    for (const key of ['Escape', 'j', 'j', 'j', 'k']) await page.keyboard.press(key);
    expect(await page.locator(':focus').textContent()).toContain('Task_4998');
    await page.getByRole('button', { name: /runtime_error/ }).press('Enter');
    expect(await page.getByRole('status').textContent()).toBe('200 of 10,000 tasks');
  });

  test('the address keeps the view through a reload, Back and a link', async () => {
    const page = await open(ownHistory().fill(400));
    const shown = () => page.getByRole('status').textContent();
    await page.getByLabel('Status').selectOption('failed');
    await page.getByLabel('Search').fill('57 crate');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Light / dark' }).click();
    const address = page.url();
    for (const leave of [() => page.reload(), () => page.goto('about:blank').then(() => page.goBack())]) {
      await leave();
      expect([await shown(), await page.getByLabel('Search').inputValue()]).toEqual(['4 of 400 tasks', '57 crate']);
      expect(await page.locator('.task[open] .body').textContent()).toContain('Crate 357');
      expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    }
    await page.goBack();
    await expect.poll(shown).toBe('8 of 400 tasks');
    await page.goto(`${address.split('#')[0]}#task=6a604117caa9-2`);
    await expect.poll(() => page.locator(':focus').textContent()).toContain('Crate 2');
  });

  test('it shows a playtest, the pictures of a batch, and the commands that would work', async () => {
    const made = sampleHistory();
    const png = made.pathOf('attachments/157807337391d16abc086998c38b9b7c.png');
    const series = made.attach(
      JSON.stringify({
        watch: {
          lives: [
            [1, 3],
            [40, 2],
          ],
          phase: [[1, 'Menu']],
        },
      }),
      '.json',
    );
    const steps = [{ step: 'expect lives == 3', frame: 50, failed: true }];
    const played = {
      outcome: 'failed',
      frames: 50,
      failure: { frame: 50, message: 'It is false.' },
      steps,
      series,
      sheet: { path: png },
    };
    const results = [{ index: 0, command: 'screenshot', result: { path: 'Temp/gone.png', copy: png } }];
    const write = (n, path) =>
      task(n, { command: 'write_file', files: [{ path, before: null, after: made.attach('new') }] });
    fs.outputFileSync(path.join(made.project, 'Assets/kept.txt'), 'new');
    made.append(
      2,
      write(1, 'Assets/kept.txt'),
      write(2, 'Assets/gone.txt'),
      task(3, { command: 'batch', answer: { result: { results } } }),
      task(4, { command: 'playtest', params: {}, answer: { result: played } }),
    );
    const page = await open(made);
    const row = (n) => page.locator(`[data-key="6a604117caa9-${n}"]`);
    await expect
      .poll(() => row(4).textContent())
      .toMatch(/Frame 50, expect lives == 3: It is false.*ends at 2.*"Menu"/);
    expect(await row(4).locator('.series').getAttribute('d')).toBe('M20 0H800V100H1000');
    for (const n of [3, 4])
      await expect
        .poll(() =>
          row(n)
            .locator('img')
            .evaluate((image: any) => image.naturalWidth),
        )
        .toBeGreaterThan(0);
    for (const n of [1, 2]) await row(n).locator('> summary').click();
    await expect
      .poll(() => row(2).locator('.action code').allTextContents())
      .toEqual([`unity-bridge history replay ${idOf(2)}`]);
    expect(await row(1).locator('.action code').first().textContent()).toBe(`unity-bridge revert ${idOf(1)}`);
  });

  test('what a task contained stays text', async () => {
    const made = ownHistory();
    const text = '</script><!--<script><marquee id="planted">$&\x1b[2J\u202e';
    const answer = { ...failed(text, text), logs: [{ type: 'log', message: text, stack: text }] };
    const files = [{ path: `${text}.cs`, before: made.attach('old\n'), after: made.attach(`${text}\n`) }];
    made.append(1, task(1, { id: text, origin: text, params: { code: text, args: text }, answer, files }));
    const page = await open(made);
    await page.getByRole('button', { name: /^changed/ }).click();
    const shown = '</script><!--<script><marquee id="planted">$&\\u001b[2J\\u202e';
    expect(await page.locator('.diff .added').textContent()).toBe(`+${shown}`);
    expect(await page.locator('.part', { hasText: 'Source' }).locator('pre').textContent()).toBe(shown);
    expect(await page.locator('#planted').count()).toBe(0);
  });
});
