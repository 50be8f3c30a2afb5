#!/usr/bin/env node
import Module from 'node:module';
import path from 'node:path';
import { userFolder } from '../editor/machine.js';

// Node has this from 22.8, and it serves only files that are loaded later. Its default folder is one that users share.
const { enableCompileCache } = Module as { enableCompileCache?: (folder: string) => unknown };
enableCompileCache?.(path.join(userFolder(), 'cache'));

// Both are the whole CLI. Only the larger has the MCP server.
Module.createRequire(import.meta.filename)(process.argv.includes('mcp') ? './mcp.cjs' : './cli.cjs');
