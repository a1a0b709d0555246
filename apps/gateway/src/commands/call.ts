import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeText, parseJsonWith, untilAborted, waitAtMost } from '@vitals/core';
import * as z from 'zod';
import type { App, ServerName } from '../app.ts';
import { FROM_STDIN } from '../programs/parsers.ts';
import { type Format, printAside, printJson, printResult } from '../terminal/output.ts';

interface Call {
  server: ServerName;
  tool: string;
  args: unknown;
}

/** A script may leave stdin open and send nothing. After `-`, it is waited for however long it takes. */
const UNASKED_WAIT_MS = 1000;

async function isPiped(): Promise<boolean> {
  if (process.stdin.isTTY) return false;
  return (await waitAtMost(once(process.stdin, 'readable'), UNASKED_WAIT_MS)) !== undefined;
}

/** Without reading from it: a terminal and the null device are character devices. */
const isRedirected = () => !process.stdin.isTTY && !fstatSync(process.stdin.fd).isCharacterDevice();

/** Windows' shells strip the quotes from JSON in an argument, and may pipe it as UTF-16. */
async function readArguments(signal: AbortSignal): Promise<unknown> {
  const text = decodeText(await untilAborted(buffer(process.stdin), signal));
  return parseJsonWith(z.unknown(), text.trim() || '{}', {
    kind: 'input',
    what: 'Stdin cannot be read',
  });
}

export async function call(
  app: App,
  { server, tool: name, args }: Call,
  format: Format,
): Promise<void> {
  const tool = await app.tool(server, name);
  const needsArguments = args === undefined && !tool.input.safeParse({}).success;
  const readsStdin = args === FROM_STDIN || (needsArguments && (await isPiped()));
  // It may be a script's own input, as in a loop over lines, so it is not read unasked.
  if (args === undefined && !needsArguments && isRedirected()) {
    printAside(`Stdin was not read. To take arguments from it, add \`-\` after ${name}.`);
  }
  const result = await app.run(tool, readsStdin ? await readArguments(app.signal) : args);
  printResult(result, format, printJson);
}
