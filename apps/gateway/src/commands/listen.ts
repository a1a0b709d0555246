import type { ToolServer, TransportSettings } from '@vitals/core';
import { serveOverHttp } from '@vitals/core/http';
import type { App } from '../app.ts';
import { printAside } from '../terminal/output.ts';
import { pokeSteps } from '../terminal/poke-steps.ts';

interface Served {
  settings: TransportSettings;
  main: ToolServer;
  servers: ToolServer[];
  /** Whose data is served. A demo has its own folder, so that its grants never open real data. */
  app: App;
  readOnly: boolean | undefined;
}

export async function listen(own: App, { settings, main, servers, app, readOnly }: Served) {
  const mounts = [
    { prefix: '', server: main },
    ...servers.map((server) => ({ prefix: `/${server.name}`, server })),
  ];
  const hooks = readOnly ? [] : app.hooks;
  const http = await serveOverHttp(
    {
      mounts,
      hooks,
      settings,
      runtime: own.runtime,
      home: app.settings.home,
      now: own.calendar.now,
    },
    async (options) => (await import('@ngrok/ngrok')).forward(options),
  );
  const url = http.baseUrl + settings.SSE_PATH;
  printAside(`Serving ${main.name} at ${http.localUrl}${settings.SSE_PATH}`);
  for (const { path } of hooks) printAside(`Receiving at ${http.baseUrl}${path}`);
  if (!settings.AUTH_TOKEN)
    printAside('There is no AUTH_TOKEN, so any program on this computer can connect.');
  else if (url.startsWith('https:')) printAside(pokeSteps(url));
  return http;
}
