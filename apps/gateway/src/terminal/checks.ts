import type { Check, Secrets } from '@vitals/core';
import { EXIT_CODES, type Format, print, printJson } from './output.ts';

function lineOf({ ok, name, detail }: Check): string {
  return `${ok ? 'ok  ' : 'FAIL'}  ${name}: ${detail}`;
}

/** Prints a doctor's report, and sets the exit code. */
export function printChecks(found: Check[], secrets: Secrets, { json }: Format): void {
  const checks = found.map((check) => ({ ...check, detail: secrets.redact(check.detail) }));
  const ok = checks.every((check) => check.ok);
  if (!ok) process.exitCode = EXIT_CODES.failure;
  if (json) printJson({ ok, checks });
  else print(checks.map(lineOf).join('\n'));
}
