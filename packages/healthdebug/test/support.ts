import { startHealthDebugStandIn } from '@vitals/demo';
import { closedLater, connectTo, temporaryFolder } from '@vitals/testkit';
import { createHealthDebugServer, readHealthDebugConfig } from '../src/index.ts';

export const configOf = (variables, routes = {}) =>
  readHealthDebugConfig({
    variables,
    configPath: 'config.json',
    config: { healthdebug: { routes } },
  });

/** A stand-in with a clock that the test moves, and a real MCP client on a server that uses it. */
export async function start({ routes = {}, variables = {}, limits = {} } = {}) {
  let time = Date.parse('2025-03-10T08:30:00Z');
  const now = () => time;
  const backend = closedLater(await startHealthDebugStandIn(now));
  const home = temporaryFolder();
  const restart = (changed = {}) =>
    connectTo(
      createHealthDebugServer({
        config: configOf({ ...backend.env, ...variables, ...changed }, routes),
        home,
        now,
        limits: { backoffMs: [], ...limits },
      }),
    );
  const client = await restart();
  return {
    backend,
    home,
    client,
    call: client.call,
    restart,
    wait(seconds) {
      time += seconds * 1000;
    },
    /** Interferes with the next request only. */
    next(interfere) {
      backend.interference = (_request, proceed) => {
        backend.interference = undefined;
        return interfere(proceed);
      };
    },
    keys: () => backend.requests.map(({ headers }) => headers['idempotency-key']),
  };
}

export const loseReply = (proceed) => proceed() && 'drop';
