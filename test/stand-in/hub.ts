import path from 'node:path';
import fs from 'fs-extra';

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * An Editor that starts Unity Hub, as a real one does when it is started directly. The Hub gets the Editor's arguments
 * and its environment, outlives it, and ends only when `folder` is removed.
 */
export async function withLingeringHub(unityPath: string, folder: string) {
  const [hub, editor, log] = ['Unity Hub/unityhub-bin', 'Editor/Unity', 'hub.env'].map((name) =>
    path.join(folder, name),
  );
  await fs.outputFile(hub, `env > ${quoted(log)}\nwhile [ -d ${quoted(folder)} ]; do sleep 0.2; done\n`);
  const start = `(exec -a ${quoted(hub)} bash -s -- --silent -- "$@" < ${quoted(hub)}) &`;
  await fs.outputFile(editor, `#!/usr/bin/env bash\nset -m\n${start}\nexec ${quoted(unityPath)} "$@"\n`, {
    mode: 0o755,
  });
  return { unityPath: editor, hubEnvironment: () => fs.readFile(log, 'utf8') };
}
