import { build } from 'esbuild';
import fs from 'fs-extra';
import { writeLicences } from './licences.js';

const common = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };

/** These run with no node_modules beside them: in Claude's plugin folder, or copied into a project. */
const standalone = {
  ...common,
  minify: true,
  define: {
    'import.meta.filename': '__filename',
    packageVersion: JSON.stringify(fs.readJsonSync('package.json').version),
  },
};

/** fs-extra passes Node's own synchronous functions on, and a quick call needs no others. Loading it adds a tenth. */
const lazyFsExtra = {
  name: 'lazy fs-extra',
  setup({ onResolve, onLoad }) {
    const contents = `export default new Proxy(require('node:fs'), {
      get: (fs, name) => (name.endsWith?.('Sync') && fs[name]) || require('fs-extra')[name],
    });`;
    onResolve({ filter: /^fs-extra$/, namespace: 'file' }, ({ path }) => ({ path, namespace: 'lazy' }));
    onLoad({ filter: /^/, namespace: 'lazy' }, () => ({ contents, resolveDir: '.' }));
  },
};

/** esbuild leaves regular expressions as they are, and one character beyond ASCII doubles a script in memory. */
const asciiOnly = {
  name: 'ASCII only',
  setup({ initialOptions: { outfile }, onEnd }) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    onEnd(() => fs.writeFileSync(outfile, fs.readFileSync(outfile, 'utf8').replace(/[\x80-\uffff]/g, escaped)));
  },
};

/** src/hosts/bundles.ts runs these as scripts, which cannot import(). */
const script = { ...standalone, supported: { 'dynamic-import': false }, plugins: [lazyFsExtra, asciiOnly] };

const bundles = [
  { ...standalone, entryPoints: ['src/hosts/bin.ts'], outfile: 'dist/bin.cjs' },
  { ...script, entryPoints: ['src/hosts/cli/main.ts'], outfile: 'dist/cli.cjs' },
  { ...script, entryPoints: ['src/hosts/mcp/main.ts'], outfile: 'dist/mcp.cjs' },
  {
    ...common,
    entryPoints: ['src/hosts/dsh/index.ts'],
    outdir: 'dist/dsh',
    format: 'esm',
    splitting: true,
    minify: true,
    // For the CommonJS dependencies, which require Node's own modules.
    banner: {
      js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
    },
  },
  {
    ...common,
    entryPoints: ['src/history/page/report.ts', 'src/history/page/report.css'],
    outdir: 'dist',
    minify: true,
    platform: 'browser',
    target: 'es2022',
  },
  {
    ...common,
    entryPoints: { client: 'src/client/index.ts', assets: 'src/assets/index.ts', unreal: 'src/unreal/index.ts' },
    outdir: 'dist',
    format: 'esm',
    packages: 'external',
  },
];

// Chunks are named by their content, so old ones would pile up.
await fs.remove('dist/dsh');
writeLicences(await Promise.all(bundles.map((options) => build({ ...options, metafile: true }))));
