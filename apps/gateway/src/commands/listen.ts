import type { Hook, ToolServer, TransportSettings } from '@vitals/core';
import { serveOverHttp } from '@vitals/core/http';
import type { App } from '../app.ts';
import { printAside } from '../terminal/output.ts';
import { pokeSteps } from '../terminal/poke-steps.ts';

export interface Served {
  settings: TransportSettings;
  /** What is served at the root: the one chosen server, or several as one. */
  main: ToolServer;
  /** Each is also served under its own name, as in /hevy/mcp. */
  servers: ToolServer[];
  hooks: Hook[];
  /** Where grants are kept. A demo has its own folder, so that its grants never open real data. */
  home: string;
}

/** ngrok is an optional package, so it is loaded only when a tunnel is asked for. */
const forwardThroughNgrok: Parameters<typeof serveOverHttp>[1] = async (options) => {
  const ngrok = await import('@ngrok/ngrok');
  return ngrok.forward(options);
};

/** Serves over HTTP, and tells the person how to connect. */
export async function listen({ runtime, calendar }: App, served: Served) {
  const { settings, main, servers, hooks, home } = served;
  const mounts = [
    { prefix: '', server: main },
    ...servers.map((server) => ({ prefix: `/${server.name}`, server })),
  ];
  const options = { mounts, hooks, settings, runtime, home, now: calendar.now };
  const http = await serveOverHttp(options, forwardThroughNgrok);

  printAside(`Serving ${main.name} at ${http.localUrl}${settings.SSE_PATH}`);
  for (const { path } of hooks) printAside(`Receiving at ${http.baseUrl}${path}`);
  if (!settings.AUTH_TOKEN) {
    printAside('There is no AUTH_TOKEN, so any program on this computer can connect.');
  } else if (http.baseUrl.startsWith('https:')) {
    printAside(pokeSteps(http.baseUrl + settings.SSE_PATH));
  }
  return http;
}
