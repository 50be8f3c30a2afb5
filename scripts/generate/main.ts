import fs from 'fs-extra';
import { createProject, openEditor } from '../../test/support/editor.js';
import { generatedCatalogue } from './catalogue.js';
import { generatedFromCatalogue } from './command-reference.js';
import { writeMetaFiles } from './meta-files.js';

await writeMetaFiles();
const editor = await openEditor(await createProject());
try {
  for (const generate of [generatedCatalogue, generatedFromCatalogue])
    for (const [file, text] of Object.entries(await generate(editor.bridge))) await fs.outputFile(file, text);
} finally {
  await editor.close();
  await fs.remove(editor.project);
}
// Loaded only now, since the tools derive from the snapshot that was just written.
const { generatedToolTable } = await import('./tool-table.js');
for (const [file, text] of Object.entries(await generatedToolTable())) await fs.outputFile(file, text);
