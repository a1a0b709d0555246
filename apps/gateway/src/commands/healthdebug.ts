import { checkHealthDebug, outcomeSchema, readHealthDebugConfig } from '@vitals/healthdebug';
import type { App } from '../app.ts';
import { printChecks } from '../terminal/checks.ts';
import { outline } from '../terminal/outline.ts';
import { type Format, print, printResult } from '../terminal/output.ts';

/** A tool's messages name its arguments, which are flags in the terminal. */
function withFlagNames(message: string): string {
  return message
    .replace('another: true', '--another')
    .replace('idempotency_key', '--idempotency-key');
}

function printOutcome(result: Record<string, unknown>): void {
  const { message, warning } = outcomeSchema.safeParse(result).data ?? {};
  const lines = [
    message && withFlagNames(message),
    warning && `Warning: ${warning}`,
    ...outline(result.state),
  ];
  print(lines.filter(Boolean).join('\n'));
}

export async function callHealthDebug(
  app: App,
  tool: string,
  args: unknown,
  format: Format,
): Promise<void> {
  const result = await app.call('healthdebug', tool, args);
  printResult({ ...result, text: withFlagNames(result.text) }, format, printOutcome);
}

export async function healthDebugDoctor(app: App, format: Format): Promise<void> {
  const checks = await checkHealthDebug(readHealthDebugConfig(app.settings), app.signal);
  printChecks(checks, app.settings.secrets, format);
}
