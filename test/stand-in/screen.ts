import fs from 'fs-extra';

/** The controls that stand side by side in a window. */
export interface WindowRow {
  text: string;
  buttons: string[];
  /** The button of a toolbar that is down. */
  chosen?: string;
}

/** The user's eyes and mouse. Each resolves once the Editor has handled it, which a dialog delays. */
export interface Screen {
  /** Rejects if the item is missing or greyed out. */
  pickMenu(path: string): Promise<void>;
  /** What the window last painted; nothing if it is closed. */
  readWindow(title: string): Promise<WindowRow[]>;
  /** Clicks the first button with that label whose row contains the text `beside`. */
  click(title: string, label: string, beside?: string): Promise<void>;
  /** Whether the window took them. */
  dropFiles(title: string, paths: string[]): Promise<boolean>;
}

/** @param whenWritten Gives a file's text once the Editor has written it. */
export function screenOf(file: (name: string) => string, whenWritten: (name: string) => Promise<string>): Screen {
  async function perform(...gesture: string[]): Promise<string> {
    await fs.remove(file('reaction'));
    await fs.writeFile(file('gesture.draft'), gesture.join('\0'));
    await fs.rename(file('gesture.draft'), file('gesture'));
    return whenWritten('reaction');
  }

  return {
    async pickMenu(path) {
      if (!(await perform('menu', path))) throw new Error(`The menu item ${path} is missing or greyed out.`);
    },

    async readWindow(title) {
      const rows = new Map<string | undefined, WindowRow>();
      for (const [, at, kind, text = ''] of (await perform('read', title)).matchAll(/(\d+)\0(\w+)\0([^\0]*)\0/g)) {
        const row = rows.get(at) ?? { text: '', buttons: [] };
        rows.set(at, row);
        if (kind === 'text') row.text += text;
        else row.buttons.push(text);
        if (kind === 'chosen') row.chosen = text;
      }
      return [...rows.values()];
    },

    async click(title, label, beside = '') {
      if (!(await perform('click', title, label, beside)))
        throw new Error(`"${title}" shows no button "${label}" beside "${beside}".`);
    },

    dropFiles: async (title, paths) => (await perform('drop', title, ...paths)) !== '',
  };
}
