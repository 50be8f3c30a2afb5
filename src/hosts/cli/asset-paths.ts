import path from 'node:path';
import fs from 'fs-extra';
import { isFile } from '../../common/files.js';
import { findProject } from '../../editor/project.js';
import type { Where } from '../../editor/routing.js';

/** Where nothing names the project, a path does. One outside all projects must not stand for its namesake in an open one. */
export function withFile(where: Where, file = ''): Where {
  if (where.projectPath || !fs.existsSync(file)) return where;
  const ownFolder = isFile(file) ? path.dirname(file) : file;
  return { ...where, projectPath: findProject(file) ?? findProject('.') ?? ownFolder };
}

/** A path is the project's if it begins like one, and else the working directory's if that is in the project. */
export function fromHere(text: string, projectPath: string): string {
  const root = findProject(projectPath);
  const file = path.resolve(text);
  const isHere =
    fs.existsSync(file) || (/[./\\]/.test(text) && fs.existsSync(path.dirname(file)) && process.cwd() !== root);
  if (/^(Assets|Packages|ProjectSettings)([\\/]|$)/.test(text) || !isHere || findProject(path.dirname(file)) !== root)
    return text;
  return /[\\/]$/.test(text) ? file + path.sep : file;
}
