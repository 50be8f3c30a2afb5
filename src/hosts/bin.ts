#!/usr/bin/env node
import { createRequire } from 'node:module';

// The usual ways to start the MCP server skip the CLI, whose loading would add a third to the start.
const [name, flag, project, ...more] = process.argv.slice(2);
const isUsualServer =
  name === 'mcp' && (!flag || (flag === '--project' && /^[^-]/.test(project ?? '') && more.length === 0));
const runCli = (): unknown => createRequire(import.meta.filename)('./cli.cjs');

if (isUsualServer) void import('./mcp/load.js').then(({ loadServer }) => loadServer()?.serve({ project }) ?? runCli());
else runCli();
