import { Console } from 'node:console';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Runtime } from '../../tool/call.ts';
import type { ToolServer } from '../../tool/tool.ts';
import { mcpServerFactory } from '../mcp-server.ts';

/** Serves every protocol revision over stdio. `ended` resolves when the client closes its end. */
export function serveOverStdio(server: ToolServer, runtime: Runtime) {
  // One stray console.log in a library would corrupt the protocol stream.
  globalThis.console = new Console(process.stderr);
  const createServer = mcpServerFactory(server, runtime);
  let hadClient = false;
  const connection = serveStdio(
    () => {
      hadClient = true;
      return createServer();
    },
    {
      onerror: (error) => runtime.logger.warn({ error: error.name }, 'unreadable message on stdio'),
    },
  );
  const ended = new Promise((resolve) => {
    process.stdin.once('end', resolve);
    process.stdin.once('close', resolve);
    process.stdout.once('error', resolve);
  });
  return { ended: ended.then(() => ({ hadClient })), close: () => connection.close() };
}
