import { describe, expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { projectFiles, readBrokenScripts } from './broken-scripts.js';

const editor = sharedEditor({ files: projectFiles });

describe.each(['broken-scripts.txt'])('%s', (file) => {
  test.each(readBrokenScripts(file))('$name', async ({ source, isSnippet, value }) => {
    const envelope: any = await (isSnippet ? editor.bridge.eval(source) : editor.bridge.run(source));
    const outcome = envelope.ok ? envelope.result.value : envelope.error.code;
    const story = JSON.stringify([envelope.repairs, envelope.error?.message]);
    expect(outcome, story).toEqual(value === undefined ? 'compile_error' : value);
    if (value === undefined) expect(envelope.repairs, story).toBeUndefined();
  });
});
