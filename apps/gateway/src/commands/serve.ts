import { once } from 'node:events';
import {
  combineServers,
  explain,
  RunningCalls,
  readTransportSettings,
  serveOverStdio,
  type ToolServer,
  type TransportFlags,
  withoutWrites,
} from '@vitals/core';
import { type App, SERVER_NAMES, type ServerName } from '../app.ts';

export interface ServeOptions extends TransportFlags {
  readOnly?: boolean;
  demo?: boolean;
}

const SAMPLE_NOTICE =
  'All data and behaviour here are a generated sample; say so in every answer. ';

export async function serve(
  own: App,
  chosen: ServerName | 'all',
  options: ServeOptions,
): Promise<void> {
  const settings = readTransportSettings(own.settings.variables, options);
  const names = chosen === 'all' ? SERVER_NAMES : [chosen];
  const app = options.demo ? await (await import('../sample-app.ts')).sampleApp(own, names) : own;
  const calls = new RunningCalls();
  const prepared = (server: ToolServer) =>
    calls.watch({
      ...(options.readOnly ? withoutWrites(server) : server),
      instructions: (options.demo ? SAMPLE_NOTICE : '') + server.instructions,
    });
  const servers = (await Promise.all(names.map((name) => app.server(name)))).map(prepared);
  const main = (chosen !== 'all' && servers[0]) || combineServers('vitals', servers);

  const stdio = settings.usesStdio ? serveOverStdio(main, own.runtime) : undefined;
  const listen = async () =>
    (await import('./listen.ts')).listen(own, {
      settings,
      main,
      servers,
      app,
      readOnly: options.readOnly,
    });
  const http = !settings.usesHttp
    ? undefined
    : await listen().catch((error: unknown) => {
        // Desktop clients start several copies, and only one of them can have the port.
        if (!stdio) throw error;
        own.runtime.logger.warn({ error: explain(error) }, 'serving stdio only');
      });

  const stopped: Promise<unknown> = own.signal.aborted
    ? Promise.resolve()
    : once(own.signal, 'abort');
  // A service manager gives no stdin at all, which is not a client that has left.
  const abandoned = stdio?.ended.then(({ hadClient }) =>
    hadClient || !http ? undefined : stopped,
  );
  await Promise.race([stopped, abandoned ?? stopped]);
  await calls.drain();
  await Promise.all([stdio?.close(), http?.close()]);
}
