import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { projectFiles, readBrokenScripts } from './broken-scripts.js';

const editor = sharedEditor({ files: projectFiles });

const sets = fs.readdirSync(import.meta.dirname).filter((file) => file.endsWith('.txt'));

describe.each(sets)('%s', (file) => {
  test.each(readBrokenScripts(file))('$name', async ({ source, isSnippet, value }) => {
    const envelope: any = await (isSnippet ? editor.bridge.eval(source) : editor.bridge.run(source));
    const outcome = envelope.ok ? envelope.result.value : envelope.error.code;
    const story = JSON.stringify([envelope.repairs, envelope.error?.message]);
    expect(outcome, story).toEqual(value === undefined ? 'compile_error' : value);
    if (value === undefined) expect(envelope.repairs, story).toBeUndefined();
  });
});

test('no whole script runs once its end is cut off', async () => {
  const files = sets.flatMap(readBrokenScripts).filter(({ isSnippet, value }) => !isSnippet && value);
  for (const [index, { source }] of files.entries()) {
    const lastBrace = source.replace(/\}\s*\}\s*\}$/, '} }').lastIndexOf('}');
    const cut = source.slice(0, lastBrace - (index % 4) * 7);
    expect(await editor.bridge.run(cut), cut).toMatchObject({ error: { code: 'compile_error' } });
  }
});
