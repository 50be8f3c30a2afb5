/** The build fills it in, for the CLI and the MCP server. */
declare const packageVersion: string;
