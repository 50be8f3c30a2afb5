import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { randomFrom } from '../faults/random.js';
import { resultOf, sharedEditor } from '../support/fixtures.js';
import { unitSource } from './generated-game.js';
import { asmdef, csc, generatorIn, placesOf } from './project.js';
import { randomEdit, type Sources } from './random-edits.js';

const rounds = Number(process.env.CHECK_EDITS ?? 12);
const seed = process.env.CHECK_SEED ?? '1';

/** Referenced ones first. */
const assemblies = [
  { name: 'Core', folder: 'Assets/Core', uses: [] },
  { name: 'Combat', folder: 'Assets/Combat', uses: ['Core'] },
  { name: 'Assembly-CSharp', folder: 'Assets/Scripts', uses: ['Core', 'Combat'] },
  { name: 'Assembly-CSharp-Editor', folder: 'Assets/Editor', uses: ['Core', 'Combat', 'Assembly-CSharp'] },
];

const sound: Sources = {
  'Assets/Core/Actor.cs': unitSource('Actor', 'Actor'),
  'Assets/Core/Pet.cs': unitSource('Pet', 'Actor'),
  'Assets/Combat/Fighter.cs': unitSource('Fighter', 'Pet'),
  'Assets/Combat/Archer.cs': unitSource('Archer', 'Fighter'),
  'Assets/Combat/Named.cs': 'public partial class Named { public string Text => Label; }\n',
  'Assets/Scripts/Hero.cs': unitSource('Hero', 'Archer'),
  'Assets/Scripts/Mount.cs': unitSource('Mount', 'Actor'),
  'Assets/Editor/Dummy.cs': unitSource('Dummy', 'Hero'),
};

const editor = sharedEditor({
  files: {
    ...(sound as Record<string, string>),
    ...(process.env.NO_STAND_IN ? {} : await generatorIn('Assets/Combat')),
    'Assets/Core/Core.asmdef': asmdef('Core', { allowUnsafeCode: true }),
    'Assets/Combat/Combat.asmdef': asmdef('Combat', { references: ['Core'] }),
    'Assets/Combat/csc.rsp': '-warnaserror+\n-define:STRICT',
  },
});

const answered = new Map<string, { errors: string[]; image: string }>();

/** Runs csc with the arguments that the Editor's build left, on the files that there are now. */
async function errorsByCsc(sources: Sources) {
  const dag = 'Library/Bee/artifacts/2400b0aEDbg.dag';
  const images = new Map<string, string>();
  const [errors, failed] = [[] as string[], new Set<string>()];
  for (const { name, folder, uses } of assemblies) {
    const files = Object.keys(sources).filter((file) => sources[file] !== null && file.startsWith(`${folder}/`));
    if (files.length === 0) continue;
    if (uses.some((other) => failed.has(other))) {
      failed.add(name);
      continue;
    }
    const lines = fs
      .readFileSync(path.join(editor.project, dag, `${name}.rsp`), 'utf8')
      .split('\n')
      .filter((line) => !/^("|-(ref)?out:)/.test(line) && !uses.some((other) => line.includes(`/${other}.ref.dll`)))
      .concat(uses.filter((other) => images.has(other)).map((other) => `-r:${images.get(other)}`))
      .concat(files.sort());
    const key = hash('sha1', JSON.stringify([lines, files.map((file) => sources[file])]));
    const answer = answered.get(key) ?? (await compile(name, lines));
    answered.set(key, answer);
    errors.push(...answer.errors);
    if (answer.errors.length > 0) failed.add(name);
    else images.set(name, answer.image);
  }
  return errors.sort();
}

async function compile(name: string, lines: string[]) {
  const at = (file: string) => path.join(editor.project, file);
  fs.outputFileSync(at('Oracle/csc.rsp'), [...lines, `-out:Oracle/${name}.dll`, '-refout:Oracle/ref.dll'].join('\n'));
  // A server of its own, which ends soon after the test.
  const errors = await csc(editor.project, [`-shared:check${process.pid}`, '-keepalive:10', '@Oracle/csc.rsp']);
  if (errors.length > 0) return { errors, image: '' };
  const image = `Oracle/${hash('sha1', fs.readFileSync(at('Oracle/ref.dll')))}/${name}.dll`;
  fs.moveSync(at('Oracle/ref.dll'), at(image), { overwrite: true });
  return { errors, image };
}

test(`exact answers equal csc's over ${rounds} random edits`, { timeout: 120_000 + rounds * 5000 }, async () => {
  const random = randomFrom(seed);
  const check = (exact: boolean) => resultOf(editor.bridge.call('check_code', { exact, maxErrors: 1000 }));
  const tally = { edits: 0, broken: 0, quick: 0, quickDiffers: 0, quickMissesAll: 0 };
  const [codes, missed] = [new Set<string>(), new Set<string>()];
  let [now, lastSound] = [sound, sound];
  await check(true);
  for (let exact = 0; exact < rounds; tally.edits++) {
    // Mostly the last mistake is taken back, so that syntax errors do not hide all others.
    const from = random() < 0.02 ? sound : random() < 0.75 ? lastSound : now;
    const next = { ...from, ...randomEdit(from, random) };
    for (const name of Object.keys({ ...now, ...next }).filter((file) => now[file] !== next[file]))
      if (typeof next[name] === 'string') fs.outputFileSync(path.join(editor.project, name), next[name]);
      else fs.removeSync(path.join(editor.project, name));
    now = next;

    const first = await check(false);
    // Some quick answers follow one another.
    const answer = first.exact || random() < 0.2 ? first : await check(true);
    const expected = await errorsByCsc(now);
    const where = `CHECK_SEED=${seed}, edit ${tally.edits}`;
    if (answer !== first) expect(answer.exact, where).toBe(true);
    if (answer.exact) {
      exact++;
      expect(placesOf(answer.errors), where).toEqual(expected);
      expect(answer.outcome, where).toBe(expected.length > 0 ? 'failed' : 'passed');
    }

    if (expected.length === 0) lastSound = now;
    else tally.broken++;
    for (const error of expected) codes.add(error.split(' ').at(-1)!);
    if (first.exact) continue;
    expect(first.outcome, where).not.toBe('passed');
    const found = placesOf(first.errors);
    tally.quick++;
    if (found.join() !== expected.join()) tally.quickDiffers++;
    if (found.length === 0 && expected.length > 0) tally.quickMissesAll++;
    for (const error of expected.filter((each) => !found.includes(each))) missed.add(error.split(' ').at(-1)!);
  }
  expect(tally.broken).toBeGreaterThan(0);
  if (process.env.CHECK_EDITS) console.log({ ...tally, codes: codes.size, missedByQuick: [...missed] });
});
