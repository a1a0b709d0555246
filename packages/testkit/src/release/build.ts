import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioServerTransport as StreamTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';

export type Variables = Record<string, string>;
export type Json = Record<string, unknown>;
export type Server = Awaited<ReturnType<Build['serve']>>;

export const jsonSchema = z.record(z.string(), z.unknown());
export const newClient = () => new Client({ name: 'release-fixtures', version: '1' });

/** Node's flag for a clock that starts at `instant` and then runs normally. */
function clockFlag(instant: string): string {
  const shiftMs = Date.parse(instant) - Date.now();
  const code = `const { now } = Date; Date.now = () => now() + ${shiftMs};`;
  return `--import=data:text/javascript,${encodeURIComponent(code)}`;
}

/** The commands of a built checkout, this one or a release, run as a user would run them. */
export class Build {
  private readonly nodeFlags: string[];

  /** With `now`, the commands believe that it is that time, so stored tokens have not expired. */
  constructor(
    readonly root: string,
    now?: string,
  ) {
    this.nodeFlags = now ? [clockFlag(now)] : [];
  }

  /** `['vitals', 'token']` gives what `vitals token --json` prints. Throws if the command fails. */
  async json(words: string[], env: Variables): Promise<Json> {
    const args = this.nodeArguments([...words, '--json']);
    const running = promisify(execFile)(process.execPath, args, { env });
    running.child.stdin?.end();
    try {
      return jsonSchema.parse(JSON.parse((await running).stdout));
    } catch (cause) {
      const printed = z.object({ stdout: z.string() }).safeParse(cause).data?.stdout ?? '';
      throw new Error(`"${words.join(' ')}" failed. ${printed}`, { cause });
    }
  }

  /** Serves stdio and HTTP from one process, and connects a client to its stdio. */
  async serve(words: string[], variables: Variables) {
    const env = { TRANSPORT: 'both', PORT: '0', ...variables };
    const child = spawn(process.execPath, this.nodeArguments(words), { env });
    const exited = once(child, 'exit');
    let stderr = '';
    const url = await new Promise<string>((resolve, reject) => {
      child.once('close', () => reject(new Error(`"${words.join(' ')}" ended. ${stderr}`)));
      child.stderr.on('data', (chunk) => {
        stderr += chunk;
        const origin = /Serving \S+ at (http:\/\/[^/]+)\//.exec(stderr)?.[1];
        if (origin) resolve(origin);
      });
    });
    const client = newClient();
    await client.connect(new StreamTransport(child.stdout, child.stdin));

    return {
      url,
      client,
      stderr: () => stderr,
      /** Gives the structured reply. Throws if the tool fails. */
      async call(name: string, args: Json = {}): Promise<Json> {
        const result = await client.callTool({ name, arguments: args });
        if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
        return jsonSchema.parse(result.structuredContent);
      },
      async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
        child.kill(signal);
        await exited;
      },
    };
  }

  private nodeArguments([bin, ...args]: string[]): string[] {
    return [...this.nodeFlags, join(this.root, 'dist', `${bin}.js`), ...args];
  }
}
