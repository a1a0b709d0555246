import { join } from 'node:path';
import { installationIn } from './installation.ts';
import { type ProgramName, run } from './run.ts';
import { keepLogSmall } from './service/rotation.ts';

/** The bundle puts this file's code in `dist/lib/`. */
const DIST = join(import.meta.dirname, '..');

/** The first Ctrl-C or SIGTERM asks for a clean stop, and the second exits at once. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const stop = () => {
    if (controller.signal.aborted) process.exit(1);
    controller.abort();
  };
  process.on('SIGINT', stop);
  process.on('SIGTERM', stop);
  return controller.signal;
}

function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

/** Runs a command line as the whole process. It is the only place that reads the environment. */
export async function main(program: ProgramName, args: string[]): Promise<never> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => {});
  process.stderr.on('error', () => {});
  // Before the settings are read, since a fault in them is logged at every restart.
  if (process.env.VITALS_SERVICE_LOG) keepLogSmall(process.env.VITALS_SERVICE_LOG);

  await run(program, args, {
    env: process.env,
    installation: installationIn(DIST),
    signal: stopSignal(),
  });
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
  process.exit();
}
