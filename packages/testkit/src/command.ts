// The built command, for tests and scripts alike: nothing here needs vitest.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export const repositoryPath = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const VITALS = repositoryPath('dist/vitals.js');
export const TEST_CLIENT = { name: 'test-client', version: '1' };

/** The address is announced at the start, so a long log need not be searched again and again. */
const ANNOUNCEMENT = /Serving \S+ at (http:\/\/[^/]+)/;
const ANNOUNCED_WITHIN_CHARACTERS = 10_000;

/** A real MCP client on the built command. */
export async function connectToCommand(
  args: string[],
  env: Record<string, string>,
  options?: ClientOptions,
) {
  const client = new Client(TEST_CLIENT, options);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [VITALS, ...args],
    env,
    stderr: 'ignore',
  });
  await client.connect(transport);
  return Object.assign(client, { pid: transport.pid });
}

/** The built command serving HTTP on a free port of loopback. */
export async function startHttpCommand(
  args: string[],
  env: Record<string, string>,
  nodeFlags: string[] = [],
  script = VITALS,
) {
  const command = [...nodeFlags, script, 'serve', ...args];
  const child = spawn(process.execPath, command, { env: { TRANSPORT: 'http', PORT: '0', ...env } });
  let stderr = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.once('exit', () => reject(new Error(stderr)));
    child.stderr.on('data', (chunk) => {
      stderr += chunk;
      const origin = ANNOUNCEMENT.exec(stderr.slice(0, ANNOUNCED_WITHIN_CHARACTERS))?.[1];
      if (origin) resolve(origin);
    });
  });
  return { url, child, stderr: () => stderr, close: () => child.kill('SIGKILL') };
}
