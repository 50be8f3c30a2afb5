import path from 'node:path';
import fs from 'fs-extra';

const root = path.resolve(import.meta.dirname, '../stand-in/Behavior');

/** The stand-in for com.unity.behavior, as files of a project. `edit` makes another version of it. */
export function behaviorPackage(edit = (text: string) => text) {
  const names = fs.readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => path.extname(name));
  const read = (name: string) => edit(fs.readFileSync(path.join(root, name), 'utf8'));
  return Object.fromEntries(names.map((name) => [`Packages/com.unity.behavior/${name}`, read(name)]));
}
