import path from 'node:path';
import fs from 'fs-extra';
import { expect } from 'vitest';
import type { Editor } from '../support/editor.js';
import { valueOf } from '../support/fixtures.js';

export const checkout = path.resolve(import.meta.dirname, '../..');

/** A scene with a hero and two enemies. */
export const arena = { copyOf: path.join(checkout, 'scripts/demo/project'), scene: 'Assets/Scenes/Arena.unity' };

export const guide = { 'Assets/Spawning/UNITYCOWORK.md': '# Spawner\n\nPlaces enemies.\n' };

export const codeBlocks = (markdown: string) =>
  [...markdown.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({ language, code: code! }));

const [skillText, recipeText] = fs
  .readFileSync(path.join(checkout, 'skills/unity-bridge/SKILL.md'), 'utf8')
  .split('\n## Recipes\n') as [string, string];

export const skillBlocks = codeBlocks(skillText);

/** The skill's recipes: each heading with the calls in its code blocks, one a line. */
export const recipes = recipeText
  .split('\n### ')
  .slice(1)
  .map((section) => ({
    title: section.split('\n')[0]!,
    calls: codeBlocks(section)
      .flatMap(({ code }) => code.trim().split('\n'))
      .map((line) => JSON.parse(line)),
  }));

const [addRigidbodies, toolLines, cliCall, cliRun, plainWrite] = skillBlocks.map(({ code }) => code) as string[];

/** The skill's examples, in its order. */
export const skill = {
  addRigidbodies: addRigidbodies!,
  toolCalls: toolLines!
    .trim()
    .split('\n')
    .map((line) => ({ name: line.split(' ')[0]!, arguments: JSON.parse(line.slice(line.indexOf(' '))) })),
  cliCall: cliCall!,
  cliRun: cliRun!,
  plainWrite: plainWrite!,
};

export const needsRepair = skill.addRigidbodies.replace('added++;', 'added++');

/** A shell example with another script in it. */
export const sending = (example: string, script: string) =>
  example.replace(/<<'CS'\n.*^CS$/ms, () => `<<'CS'\n${script}\nCS`);

export async function expectEnemiesHaveBodies({ bridge }: Editor) {
  const names = 'Resources.FindObjectsOfTypeAll<Rigidbody>().Select(body => body.name).OrderBy(name => name)';
  expect(await valueOf(bridge.eval(names))).toEqual(['Goblin', 'Troll']);
}
