import path from 'node:path';
import fs from 'fs-extra';
import { packageRoot } from '../common/package-root.js';

export function skillFolder(): string {
  return path.join(packageRoot(), 'skills', 'ue-uasset-operator');
}

/** The skill without its front matter, for a host to add to a turn. */
export function unrealInstructions(): string {
  return fs.readFileSync(path.join(skillFolder(), 'SKILL.md'), 'utf8').replace(/^---.*?\n---\s*/s, '');
}
