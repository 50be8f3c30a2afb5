import { createRequire } from 'node:module';
import path from 'node:path';
import fs from 'fs-extra';

export const skillName = 'ue-uasset-operator';

export function skillFolder(): string {
  const manifest = createRequire(import.meta.filename).resolve('dsh-unity-bridge/package.json');
  return path.join(path.dirname(manifest), 'skills', skillName);
}

/** The skill without its front matter, for a host to add to a turn. */
export function unrealInstructions(): string {
  return fs.readFileSync(path.join(skillFolder(), 'SKILL.md'), 'utf8').replace(/^---.*?\n---\s*/s, '');
}
