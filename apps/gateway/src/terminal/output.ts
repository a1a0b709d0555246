import type { CallResult } from '@vitals/core';

export interface Format {
  json?: boolean;
}

export const EXIT_CODES = { success: 0, failure: 1, usage: 2 };

/** Control characters and direction overrides, with which data could rewrite a terminal. */
const UNSAFE_CHARACTERS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Writes them as JSON does, such as `\u001b`, so that JSON output stays valid. */
function escapeUnsafe(text: string): string {
  return text.replace(UNSAFE_CHARACTERS, (character) => {
    const hex = character.charCodeAt(0).toString(16).padStart(4, '0');
    return `\\u${hex}`;
  });
}

export function oneLine(text: string): string {
  return escapeUnsafe(text.replace(/\r?\n|\t/g, ' '));
}

export function print(text: string): void {
  process.stdout.write(`${escapeUnsafe(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Notes and notices go to stderr, so that stdout holds only the result. */
export function printAside(text: string): void {
  process.stderr.write(`${escapeUnsafe(text)}\n`);
}

export function printError(message: string): void {
  printAside(`Error: ${message}`);
}

/** Prints a tool's result as JSON or through `show`, and sets the exit code. */
export function printResult(
  { isError, text, data }: CallResult,
  { json }: Format,
  show: (data: Record<string, unknown>) => void,
): void {
  if (isError) process.exitCode = EXIT_CODES.failure;
  if (!data) printError(text);
  else if (json) printJson(data);
  else show(data);
}
