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

const cli = (outfile, define) => ({
  ...standalone,
  entryPoints: ['src/hosts/cli/main.ts'],
  outfile,
  define: { ...standalone.define, ...define },
});

const bundles = [
  { ...standalone, entryPoints: ['src/hosts/bin.ts'], outfile: 'dist/bin.cjs' },
  cli('dist/cli.cjs', { hasServer: 'false' }),
  {
    ...cli('dist/mcp.cjs', { hasServer: 'true' }),
    alias: { '@modelcontextprotocol/server/_shims': './scripts/mcp-runtime.js' },
  },
  // The main file of jsonc-parser hides its imports from a bundler.
  {
    ...standalone,
    entryPoints: ['src/setup/index.ts'],
    outfile: 'dist/setup.cjs',
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  },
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
