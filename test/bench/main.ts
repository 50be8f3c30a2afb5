import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { asMarkdown, type Row } from './report.js';

// "npm run bench -- queue" runs suites/queue.ts alone. A suite's default export yields its rows.
const all = (await fs.readdir(path.join(import.meta.dirname, 'suites'))).map((name) => path.parse(name).name);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.version}`);
for (const name of chosen) {
  if (!all.includes(name)) throw new Error(`There is no suite '${name}'. The suites are ${all.join(', ')}.`);
  console.log(`\n${name}\n\n| Case | Median | Baseline | Target |\n|-|-|-|-|`);
  const rows: AsyncIterable<Row> = (await import(`./suites/${name}.ts`)).default();
  for await (const row of rows) console.log(asMarkdown(row));
}
