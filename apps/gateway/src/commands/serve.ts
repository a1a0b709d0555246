import { once } from 'node:events';
import {
  combineServers,
  explain,
  RunningCalls,
  readTransportSettings,
  type ToolServer,
  type TransportFlags,
  withoutWrites,
} from '@vitals/core';
import { serveOverStdio } from '@vitals/core/mcp';
import { type App, SERVER_NAMES, type ServerName } from '../app.ts';
import { openSampleApp } from '../sample-loader.ts';
import type { Served } from './listen.ts';

interface Options extends TransportFlags {
  readOnly?: boolean;
  demo?: boolean;
}

export type ServerChoice = ServerName | 'all';

/** The chosen servers, each once, and in the same order however they were typed. */
export function serversIn(chosen: ServerChoice[]): ServerName[] {
  return SERVER_NAMES.filter((name) => chosen.includes(name) || chosen.includes('all'));
}

const SAMPLE_NOTICE =
  'All data and behaviour here are a generated sample; say so in every answer. ';

function withOptions(server: ToolServer, { readOnly, demo }: Options): ToolServer {
  const limited = readOnly ? withoutWrites(server) : server;
  return demo ? { ...limited, instructions: SAMPLE_NOTICE + server.instructions } : limited;
}

async function openServers(app: App, names: readonly ServerName[], options: Options) {
  const servers = await Promise.all(names.map((name) => app.server(name)));
  return servers.map((server) => withOptions(server, options));
}

/** Gives undefined where HTTP cannot start but stdio can go on without it. */
async function startHttp(own: App, served: Served) {
  try {
    // The HTTP stack is as large as all else that a server loads, and stdio has no use for it.
    const { listen } = await import('./listen.ts');
    return await listen(own, served);
  } catch (error) {
    // Desktop clients start several copies, and only one of them can have the port.
    if (!served.settings.usesStdio) throw error;
    own.runtime.logger.warn({ error: explain(error) }, 'serving stdio only');
    return undefined;
  }
}

/** Waits for Ctrl-C, or for the client on stdio to leave. */
async function untilStopped(
  signal: AbortSignal,
  stdio: ReturnType<typeof serveOverStdio> | undefined,
  servesHttp: boolean,
): Promise<void> {
  if (signal.aborted) return;
  const aborted = once(signal, 'abort').then(() => undefined);
  if (!stdio) return aborted;
  const ending = await Promise.race([aborted, stdio.ended]);
  // A service manager gives no stdin at all, which is not a client that has left.
  if (servesHttp && !ending?.hadClient) await aborted;
}

export async function serve(own: App, chosen: ServerChoice[], options: Options): Promise<void> {
  const settings = readTransportSettings(own.settings.variables, options);
  const names = serversIn(chosen);
  const app = options.demo ? await openSampleApp(own, names) : own;

  const calls = new RunningCalls();
  const opened = await openServers(app, names, options);
  const servers = opened.map((server) => calls.watch(server));
  const only = servers.length === 1 ? servers[0] : undefined;
  const main = only ?? combineServers('vitals', servers);
  const hooks = options.readOnly ? [] : app.hooks;
  const served = { settings, main, servers, hooks, home: app.settings.home };

  const stdio = settings.usesStdio ? serveOverStdio(main, own.runtime) : undefined;
  const http = settings.usesHttp ? await startHttp(own, served) : undefined;
  await untilStopped(own.signal, stdio, http !== undefined);
  await calls.drain();
  await Promise.all([stdio?.close(), http?.close()]);
}
