// Real MCP clients for tests. Each is closed when the test file ends.
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { createLogger, Secrets, type ToolServer } from '@vitals/core';
import { mcpServerFactory } from '@vitals/core/mcp';
import { closedLater } from './cleanup.ts';
import { connectToCommand, TEST_CLIENT } from './command.ts';

function withCalls<Connected extends Client>(client: Connected) {
  let listed: Promise<unknown> | undefined;
  return Object.assign(closedLater(client), {
    /** Lists the tools first, so that the client checks each result against its schema. */
    async call(
      name: string,
      args: Record<string, unknown> = {},
      options?: Parameters<Client['callTool']>[1],
    ) {
      listed ??= client.listTools();
      await listed;
      const result = await client.callTool({ name, arguments: args }, options);
      const texts = result.content.map((block) => (block.type === 'text' ? block.text : ''));
      return { isError: result.isError, text: texts.join(''), data: result.structuredContent };
    },
  });
}

/** A client of a server in this process. `logLines` has what the server logged. */
export async function connectTo(server: ToolServer, secrets = new Secrets()) {
  const logLines: string[] = [];
  const logger = createLogger('info', secrets, { write: (line) => logLines.push(line) });
  const createServer = mcpServerFactory(closedLater(server), { version: '0', logger, secrets });
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await createServer().connect(serverSide);
  const client = new Client(TEST_CLIENT);
  await client.connect(clientSide);
  return Object.assign(withCalls(client), { logLines });
}

/** A client of the built command. */
export async function connectOverStdio(...options: Parameters<typeof connectToCommand>) {
  return withCalls(await connectToCommand(...options));
}
