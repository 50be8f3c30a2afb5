/* global require, __dirname, process, console */
/* eslint-disable @typescript-eslint/no-require-imports -- This runs before anything is built or installed. */
const { existsSync } = require('node:fs');
const path = require('node:path');

const root = path.dirname(__dirname);
const bundle = path.join(root, 'dist', 'bin.cjs');

/** Claude's git install builds nothing, and nobody sees why a server has exited. So this one stays, and says why. */
function explain() {
  const text =
    `The Unity tools are missing because this copy of the plugin is not built. Tell the user to run "npm run build" ` +
    `in ${root} and restart Claude, or to install the plugin's zip. The skill's shell routes work meanwhile.`;
  const serverInfo = { name: 'unity-bridge', version: 'unbuilt' };
  const results = {
    initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo, instructions: text },
    ping: {},
    'tools/list': { tools: [{ name: 'unity_status', description: text, inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text }], isError: true },
  };
  console.error(text);
  const lines = require('node:readline').createInterface({ input: process.stdin });
  lines.on('line', (line) => {
    const { id, method } = JSON.parse(line);
    const reply = results[method] ? { result: results[method] } : { error: { code: -32601, message: text } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
  });
}

if (existsSync(bundle)) {
  process.argv.splice(2, 0, 'mcp');
  require(bundle);
} else explain();
