import { readSettings, writeSettings, type Settings } from '../../src/policy/settings.js';
import type { Editor } from './editor.js';

/** Chooses as a person would with `unity-bridge mode`. What is left out is the default. */
export function choose({ project }: Pick<Editor, 'project'>, settings: Partial<Settings> = {}) {
  writeSettings(project, { mode: 'auto', profile: 'full', allow: [], ...settings });
  return readSettings(project);
}

const title = 'Unity Bridge';

/** The bridge's menu and window, as the person at the Editor uses them. */
export function windowOf(editor: Editor) {
  const rows = () => editor.readWindow(title);
  const text = async () => (await rows()).map((row) => row.text).join('\n');
  return {
    rows,
    text,
    menu: (item: string) => editor.pickMenu(`Tools/DSH/Unity Bridge/${item}`),
    drop: (...paths: string[]) => editor.dropFiles(title, paths),
    /** Waits until the button is there. */
    async click(label: string, beside = '') {
      while (!(await rows()).some((row) => row.buttons.includes(label) && row.text.includes(beside)));
      await editor.click(title, label, beside);
    },
  };
}
