import { explain, loadSettings } from '@vitals/core';
import { CommanderError } from 'commander';
import { App } from './app.ts';
import { createHealthDebugProgram } from './healthdebug-program.ts';
import { createProgram } from './program.ts';
import { printError } from './terminal/output.ts';

const PROGRAMS = { vitals: createProgram, healthdebug: createHealthDebugProgram };
export type ProgramName = keyof typeof PROGRAMS;

const USAGE_ERROR = 2;

const flushed = (stream: NodeJS.WriteStream) => new Promise((resolve) => stream.write('', resolve));

/** The entry point, and the only place that reads the environment. */
export async function main(name: ProgramName, args: string[]): Promise<never> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // The first asks for a clean stop, and the second insists.
    process.on(signal, () => (stop.signal.aborted ? process.exit(1) : stop.abort()));
  }
  // A reader such as `head` may close the pipe early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  let app: App | undefined;
  const openApp = () => {
    app ??= new App(loadSettings(process.env), stop.signal);
    return app;
  };
  try {
    await PROGRAMS[name](openApp).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
    else {
      const message = stop.signal.aborted ? 'Stopped.' : explain(error);
      printError(app?.settings.secrets.redact(message) ?? message);
      process.exitCode = 1;
    }
  }
  await app?.close();
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit();
}
