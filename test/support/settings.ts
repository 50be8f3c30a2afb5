import { errorOf, resultOf } from './fixtures.js';
import type { Editor } from './editor.js';
import { callsTo } from './project-files.js';

/** Short ways to set and read importers (for a path under Assets) and settings (for any other target). */
export function settingsOf(editor: Editor) {
  const calls = callsTo(editor);
  const subject = (target: string) => ({ target, component: target.startsWith('Assets/') ? 'Importer' : undefined });
  const send = (target: string, properties: object, options = {}) =>
    editor.bridge.call('set_property', { ...subject(target), properties }, options);
  const set = (target: string, properties: object, options = {}) => resultOf(send(target, properties, options));
  const fails = (target: string, properties: object) => errorOf(send(target, properties));
  const inspect = (target: string, property?: string) => calls.ok('inspect_object', { ...subject(target), property });
  const step = (target: string, properties: object) => ({
    command: 'set_property',
    params: { ...subject(target), properties },
  });
  return { ...calls, send, set, fails, inspect, step };
}
