import { Console } from 'node:console';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Runtime } from '../tools/call.ts';
import type { ToolServer } from '../tools/tool.ts';
import { mcpServerFactory } from './mcp-server.ts';

/** Serves every protocol revision over stdio, until the client closes stdin or `stop` aborts. */
export async function serveOverStdio(
  server: ToolServer,
  runtime: Runtime,
  stop: AbortSignal,
): Promise<void> {
  // One stray console.log in a library would corrupt the protocol stream.
  globalThis.console = new Console(process.stderr);
  const connection = serveStdio(mcpServerFactory(server, runtime), {
    onerror: (error) => runtime.logger.warn({ error: error.name }, 'unreadable message on stdio'),
  });
  await new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.once('error', resolve);
    stop.addEventListener('abort', resolve, { once: true });
  });
  await connection.close();
}
