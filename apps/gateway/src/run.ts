import { explain, loadSettings } from '@vitals/core';
import { CommanderError } from 'commander';
import { App } from './app.ts';
import type { Installation } from './installation.ts';
import { createHealthDebugProgram } from './programs/healthdebug.ts';
import { createVitalsProgram } from './programs/vitals.ts';
import { EXIT_CODES, printError } from './terminal/output.ts';

const PROGRAMS = { vitals: createVitalsProgram, healthdebug: createHealthDebugProgram };
export type ProgramName = keyof typeof PROGRAMS;

interface Context {
  env: Record<string, string | undefined>;
  installation: Installation;
  signal: AbortSignal;
}

/** Runs one command line, prints any failure, and sets the exit code. */
export async function run(
  program: ProgramName,
  args: string[],
  { env, installation, signal }: Context,
): Promise<void> {
  // Settings are read only once a command runs, so that --help works with a broken config.
  let app: App | undefined;
  const openApp = () => {
    app ??= new App(loadSettings(env), installation, signal);
    return app;
  };
  try {
    await PROGRAMS[program](openApp).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed its message. It also throws after --help and --version.
      process.exitCode = error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.usage;
    } else {
      const message = signal.aborted ? 'Stopped.' : explain(error);
      printError(app?.settings.secrets.redact(message) ?? message);
      process.exitCode = EXIT_CODES.failure;
    }
  }
  await app?.close();
}
