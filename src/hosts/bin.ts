#!/usr/bin/env node
import { loadServer, runCli } from './bundles.js';

// The usual ways to start the MCP server skip the CLI, whose loading would add a third to the start.
const [name, flag, project, ...more] = process.argv.slice(2);
const isUsualServer =
  name === 'mcp' && (!flag || (flag === '--project' && /^[^-]/.test(project ?? '') && more.length === 0));

const server = isUsualServer ? loadServer() : undefined;
if (server) void server.serve({ project });
else runCli(name);
