import { listenOnLoopback, send, startHealthDebugStandIn } from '@vitals/demo';
import type { Build, Json, Server } from '../build.ts';
import { PUBLIC_URL } from '../requests.ts';
import { TODAY } from '../sample.ts';
import { movingServices, unpackHome } from './archive.ts';
import type { HomeFile } from './fixture.ts';

/** Sums may differ in their last digits when rows are added up in another order. */
const SIGNIFICANT_DIGITS = 10;

/** The system's zone is not the person's, so the right one can only come from the home. */
export const variablesFor = (home: string) => ({
  VITALS_HOME: home,
  VITALS_TODAY: TODAY,
  TZ: 'UTC',
});

/** A tool's reply, with its numbers rounded. */
export async function ask(server: Server, tool: string, args: Json): Promise<Json> {
  const round = (_key: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : value;
  return JSON.parse(JSON.stringify(await server.call(tool, args)), round);
}

/** A Hevy that is down but for one routine, so that all else must come from the local copy. */
function startHevyInOutage(routine: { id: string }) {
  return listenOnLoopback(({ url }, response) => {
    if (url.pathname === `/v1/routines/${routine.id}`) send(response, 200, { routine });
    // A wait this long is not retried.
    else send(response, 503, 'Down for maintenance', { 'retry-after': '600' });
  });
}

/** Unpacks a full home into `folder`, and serves it beside services that know nothing of it. */
export async function openHome(
  build: Build,
  zipPath: string,
  { services, routine }: Pick<HomeFile, 'services' | 'routine'>,
  folder: string,
) {
  const hevy = await startHevyInOutage(routine.atHevy);
  const healthDebug = await startHealthDebugStandIn();
  const moved = { ...services, HEVY_API_BASE_URL: hevy.url, HEALTHDEBUG_API_URL: healthDebug.url };
  unpackHome(zipPath, folder, movingServices(services, moved));
  const env = { ...variablesFor(folder), ...moved, PUBLIC_URL };
  const server = await build.serve(['vitals', 'serve', 'all'], env);
  return {
    server,
    env,
    hevy,
    healthDebug,
    async close(): Promise<void> {
      await server.stop();
      await Promise.all([hevy.close(), healthDebug.close()]);
    },
  };
}

export async function openHealthOnlyHome(build: Build, zipPath: string, folder: string) {
  unpackHome(zipPath, folder);
  const server = await build.serve(['vitals', 'serve', 'healthkit'], variablesFor(folder));
  return { server, close: () => server.stop() };
}
