import { existsSync } from 'node:fs';
import { URL } from 'node:url';

const bundle = new URL('dist/dsh/index.js', import.meta.url);

/** DSH builds nothing when it installs from git, and does not start at all if a plugin fails to load. */
function explain({ tools }) {
  const text =
    'The Unity tools are missing because this copy of dsh-unity-bridge is not built. Tell the user to run ' +
    '"npm run build" in a clone, to give that folder to "dsh plugin add", and to restart DSH.';
  tools.register({
    name: 'unity_status',
    description: text,
    parameters: { type: 'object', properties: {} },
    output: { schema: {}, render: () => [{ type: 'text', text }] },
    execute: async () => text,
  });
}

export const { name, inject, apply } = existsSync(bundle)
  ? await import(bundle.href)
  : { name: 'unity-bridge', inject: ['tools'], apply: explain };
