export { mcpServerFactory } from './mcp-server.ts';
export { serveOverStdio } from './stdio/serve.ts';
