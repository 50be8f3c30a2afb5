import path from 'node:path';
import { isFile } from '../common/files.js';
import { readEditorRecord } from '../queue/editor-record.js';
import type { Envelope, TaskRequest } from '../queue/envelope.js';
import type { Layout } from '../queue/layout.js';
import { isObject } from '../queue/params.js';

/** In WSL, a container or a sandbox, the host knows the project by another path than the Editor does. */

const namesFile = /^(paths?|\w+Path|folder|scenes?|prefab|clip|sprites)$/;
/** These may also name an object, whose path in the hierarchy begins with a slash too. */
const mayNameAsset = /^(targets?|in|to|shader)$/;
const holdsParams = /^(steps|params|targets|states)$/;

/** Makes the host's absolute paths relative to the project. Values and contents are the caller's text, and stay. */
export function forEditor(layout: Layout, request: TaskRequest): TaskRequest {
  const isSeenElsewhere = (): boolean =>
    path.relative(layout.project, readEditorRecord(layout)?.projectPath ?? layout.project) !== '';

  function relativeOf(name: string, text: string): string {
    if (!path.isAbsolute(text)) return text;
    const relative = path.relative(layout.project, text).replaceAll('\\', '/') || '.';
    const isInside = namesFile.test(name)
      ? relative.split('/')[0] !== '..' && !path.isAbsolute(relative)
      : mayNameAsset.test(name) && /^(Assets|Packages|ProjectSettings)(\/|$)/i.test(relative);
    return isInside && isSeenElsewhere() ? relative + (/[\\/]$/.test(text) ? '/' : '') : text;
  }

  function rewritten(name: string, value: unknown): unknown {
    if (typeof value === 'string') return relativeOf(name, value);
    if (Array.isArray(value)) return value.map((item) => (Array.isArray(item) ? item : rewritten(name, item)));
    if (!isObject(value) || !holdsParams.test(name)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, rewritten(key, member)]));
  }

  return { ...request, params: rewritten('params', request.params) as TaskRequest['params'] };
}

/** Gives a screenshot or a contact sheet the path by which the host can open it. */
export function forHost({ project }: Layout, answer: Envelope): Envelope {
  if (!answer.ok) return answer;
  const { command, result } = answer;
  const picture = command === 'screenshot' ? result : command === 'playtest' && result.sheet;
  if (!isObject(picture) || typeof picture.path !== 'string' || isFile(picture.path)) return answer;
  if (typeof picture.file === 'string') picture.path = path.join(project, picture.file);
  else picture.unseen = 'It cannot be opened from here. Leave out path, or give one inside the project.';
  return answer;
}
