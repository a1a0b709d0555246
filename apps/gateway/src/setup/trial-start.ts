import { homedir } from 'node:os';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { messageOf, type Secrets, truncate, VitalsError, withDeadline } from '@vitals/core';
import { VERSION } from '../installation.ts';
import { oneLine } from '../terminal/output.ts';
import type { OwnEntry } from './own-entries.ts';

const MAX_CAUSE_CHARS = 300;
/** Such a line starts with "Error:", "error:", "SyntaxError:" or "Error [CODE]:". */
const ERROR_LINE = /^\w*error\b.*/im;

interface Trial {
  timeLimitMs: number;
  signal: AbortSignal;
  /** Those that the server is given, which may not be this process's own. */
  secrets: Secrets;
}

function causeIn(stderr: string): string | undefined {
  return ERROR_LINE.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1);
}

/** Starts an entry's server as a desktop client would, and stops it. Gives its number of tools. */
export async function countTools(
  { command, args, env }: OwnEntry,
  { timeLimitMs, signal, secrets }: Trial,
): Promise<number> {
  const transport = new StdioClientTransport({
    command,
    // A check must open no port and no tunnel.
    args: [...args.filter((arg) => arg !== '--tunnel'), '--transport', 'stdio'],
    env,
    cwd: homedir(),
    stderr: 'pipe',
  });
  let stderr = '';
  transport.stderr?.on('data', (chunk) => {
    stderr += chunk;
  });
  const client = new Client({ name: 'vitals-doctor', version: VERSION });
  const expired = () => new Error(`No answer came in ${timeLimitMs / 1000} seconds.`);
  try {
    return await withDeadline({ ms: timeLimitMs, signal, expired }, async () => {
      await client.connect(transport);
      const { tools } = await client.listTools();
      return tools.length;
    });
  } catch (error) {
    const cause = secrets.redact(causeIn(stderr) || messageOf(error));
    const quoted = truncate(oneLine(cause), MAX_CAUSE_CHARS);
    throw new VitalsError('config', `It did not list its tools. ${quoted}`);
  } finally {
    await transport.close();
  }
}
