import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { createLogger, mcpServerFactory, Secrets, type ToolServer } from '@vitals/core';
import { afterAll } from 'vitest';
import {
  connectToCommand,
  repositoryPath,
  startHttpCommand,
  TEST_CLIENT,
  VITALS,
} from './command.ts';

export { startModelStandIn } from './model-stand-in.ts';
export { repositoryPath, TEST_CLIENT, VITALS };

const cleanups: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** Closes something when the test file ends. */
export function closedLater<Thing extends { close(): unknown }>(thing: Thing): Thing {
  cleanups.push(() => thing.close());
  return thing;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'vitals-test-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function withCalls<Connected extends Client>(client: Connected) {
  return Object.assign(closedLater(client), {
    /** Lists the tools first, so that the client checks each result against its schema. */
    async call(
      name: string,
      args: Record<string, unknown> = {},
      options?: Parameters<Client['callTool']>[1],
    ) {
      await client.listTools();
      const result = await client.callTool({ name, arguments: args }, options);
      const texts = result.content.map((block) => (block.type === 'text' ? block.text : ''));
      return { isError: result.isError, text: texts.join(''), data: result.structuredContent };
    },
  });
}

/** A real MCP client on a server in this process. `logLines` has what the server logged. */
export async function connectTo(server: ToolServer, secrets = new Secrets()) {
  const logLines: string[] = [];
  const logger = createLogger('info', secrets, { write: (line) => logLines.push(line) });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await mcpServerFactory(closedLater(server), { version: '0', logger, secrets })().connect(far);
  const client = new Client(TEST_CLIENT);
  await client.connect(near);
  return Object.assign(withCalls(client), { logLines });
}

export async function connectOverStdio(...options: Parameters<typeof connectToCommand>) {
  return withCalls(await connectToCommand(...options));
}

/** Starts a built command with no environment but `env`. */
export function startCommand(args: string[], env: Record<string, string>, script = VITALS) {
  const child = spawn(process.execPath, [script, ...args], { env });
  cleanups.push(() => child.kill('SIGKILL'));
  return child;
}

export async function runCommand(args: string[], env: Record<string, string>, script = VITALS) {
  const child = startCommand(args, env, script);
  child.stdin.end();
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { code: child.exitCode, stdout, stderr };
}

export async function serveHttp(args: string[], env: Record<string, string> = {}) {
  return closedLater(await startHttpCommand(args, { VITALS_HOME: temporaryFolder(), ...env }));
}

/** Undefined where no Chromium is installed, so that browser tests can be skipped visibly. */
export function findChromium(path = ''): string | undefined {
  return path
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    )
    .find((file) => existsSync(file));
}
