import module from 'node:module';
import type { ProgramName } from './run.ts';

declare module 'module' {
  /** Node 20 lacks it. */
  const enableCompileCache: (() => unknown) | undefined;
}

/** Loads the rest of the code only once Node's compile cache is on, so that the cache covers it. */
export async function launch(program: ProgramName, leadingArgs: string[] = []): Promise<void> {
  module.enableCompileCache?.();
  const { main } = await import('./main.ts');
  await main(program, [...leadingArgs, ...process.argv.slice(2)]);
}
