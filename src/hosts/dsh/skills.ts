import path from 'node:path';
import fs from 'fs-extra';
import { load } from 'js-yaml';
import { listFolder } from '../../common/files.js';
import { skillFolder } from '../../unreal/shipped.js';
import type { Skill } from './harness.js';

export function bundledSkills(): Skill[] {
  const skills = path.dirname(skillFolder());
  return listFolder(skills)
    .map((name) => path.join(skills, name))
    .filter((folder) => fs.existsSync(path.join(folder, 'SKILL.md')))
    .map(readSkill);
}

function readSkill(folder: string): Skill {
  const text = fs.readFileSync(path.join(folder, 'SKILL.md'), 'utf8');
  const [, front = '', content = ''] = /^---(.*?)\n---\s*(.*)$/s.exec(text) ?? [];
  const { name, description } = load(front) as Pick<Skill, 'name' | 'description'>;
  return { name, description, source: 'bundled', content, resourceBase: { kind: 'directory', path: folder } };
}
