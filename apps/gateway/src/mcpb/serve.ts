import type { ServerName } from '../app.ts';

/**
 * Serves from inside an MCP bundle. Claude Desktop imports the entry file into a process of its
 * own, so the command line is not ours to read, and the import must not wait for the server to end.
 */
export function serveInBackground(server: ServerName): void {
  const args = ['serve', server, '--transport', 'stdio'];
  void import('../main.ts').then(({ main }) => main('vitals', args));
}
