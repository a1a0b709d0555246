import type { Check } from '@vitals/core';
import type { App } from '../app.ts';
import { type Format, print, printJson } from './output.ts';

export function printChecks(found: Check[], { settings }: App, { json }: Format): void {
  const checks = found.map((one) => ({ ...one, detail: settings.secrets.redact(one.detail) }));
  const ok = checks.every((one) => one.ok);
  if (!ok) process.exitCode = 1;
  if (json) printJson({ ok, checks });
  else
    print(
      checks.map((one) => `${one.ok ? 'ok  ' : 'FAIL'}  ${one.name}: ${one.detail}`).join('\n'),
    );
}
