import type { CallResult } from '@vitals/core';

export interface Format {
  json?: boolean;
}

/** Control characters and direction overrides, with which data could rewrite a terminal. */
const UNSAFE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Valid inside JSON strings too. */
const escaped = (text: string) =>
  text.replace(UNSAFE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const oneLine = (text: string): string => escaped(text.replace(/\r?\n|\t/g, ' '));

export function print(text: string): void {
  process.stdout.write(`${escaped(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** For all that is not the result. */
export function printAside(text: string): void {
  process.stderr.write(`${escaped(text)}\n`);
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
  if (isError) process.exitCode = 1;
  if (!data) printError(text);
  else if (json) printJson(data);
  else show(data);
}
