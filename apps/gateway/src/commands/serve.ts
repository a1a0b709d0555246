import { serveOverStdio, withoutWrites } from '@vitals/core';
import type { App, ServerName } from '../app.ts';

export interface ServeOptions {
  readOnly?: boolean;
  demo?: boolean;
}

export async function serve(own: App, name: ServerName, options: ServeOptions): Promise<void> {
  const app = options.demo ? await (await import('../sample-app.ts')).sampleApp(own, [name]) : own;
  const whole = await app.server(name);
  const sample = options.demo
    ? 'All data here is a generated sample; say so in every answer. '
    : '';
  const server = { ...whole, instructions: sample + whole.instructions };
  await serveOverStdio(options.readOnly ? withoutWrites(server) : server, app.runtime, app.signal);
}
