import type { App, ServerName } from './app.ts';

/** Loads the generator and the stand-ins only under --demo, so that other starts are faster. */
export async function openSampleApp(own: App, servers: readonly ServerName[]): Promise<App> {
  const { sampleApp } = await import('./sample-app.ts');
  return sampleApp(own, servers);
}
