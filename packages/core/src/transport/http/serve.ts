import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { waitAtMost } from '../../async.ts';
import { isLoopback } from '../../config/hosts.ts';
import { codeOf, messageOf, VitalsError } from '../../errors.ts';
import type { TransportSettings } from '../settings.ts';
import { createRemoteApp, type RemoteOptions } from './app.ts';
import { isAssistantHost } from './assistant-origins.ts';
import { type Forward, openTunnel } from './tunnel.ts';

/** Longer than a proxy's, so that we never close a connection that it is about to reuse. */
const KEEP_ALIVE_MS = 95_000;
/** How long a shutdown waits for replies that are still being written. */
const LAST_REPLIES_MS = 10_000;
/** How often a shutdown closes the connections whose last reply has gone out. */
const IDLE_SWEEP_MS = 20;

/** The routes need the final URL, so the server answers 503 until they are added. */
async function listen({ HOST, PORT }: TransportSettings): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (_request, response) =>
    response.writeHead(503).end(),
  );
  server.listen(PORT, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'the port is in use' : messageOf(error);
    throw new VitalsError('config', `Cannot listen on ${HOST}:${PORT}: ${cause}.`, {
      next: 'Choose another with --port.',
    });
  }
  return server;
}

/** The `host:port` by which this computer reaches the server. */
function localAddressOf(server: Server, { HOST, PORT }: TransportSettings): string {
  const address = server.address();
  const port = typeof address === 'object' ? address?.port : PORT;
  if (HOST === '0.0.0.0' || HOST === '::') return `127.0.0.1:${port}`;
  const isIpv6 = HOST.includes(':');
  return isIpv6 ? `[${HOST}]:${port}` : `${HOST}:${port}`;
}

function configuredUrl({ PUBLIC_URL, ALLOWED_HOSTS }: TransportSettings): string | undefined {
  if (PUBLIC_URL) return PUBLIC_URL;
  // A name such as claude.ai is listed for its Origin, and must not become our OAuth issuer.
  const publicHost = ALLOWED_HOSTS.find((name) => !isLoopback(name) && !isAssistantHost(name));
  return publicHost && `https://${publicHost}`;
}

/** People paste a whole MCP URL as PUBLIC_URL, so an ending such as `/hevy/mcp` is cut off. */
function baseUrlOf(url: string, { mounts, settings }: RemoteOptions): string {
  const { origin, pathname } = new URL(url);
  const path = pathname.replace(/\/$/, '');
  const endings = [settings.SSE_PATH, '/sse', '/mcp'];
  // The main server goes last, since its `/mcp` also ends `/hevy/mcp`.
  const mcpPaths = mounts.toReversed().flatMap(({ prefix }) => endings.map((end) => prefix + end));
  const pasted = mcpPaths.find((mcpPath) => path.endsWith(mcpPath));
  return origin + (pasted ? path.slice(0, -pasted.length) : path);
}

async function shutDown(server: Server, closeStreams: () => Promise<void>): Promise<void> {
  server.close();
  const closed = once(server, 'close');
  await closeStreams();
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  await waitAtMost(closed, LAST_REPLIES_MS).finally(() => clearInterval(sweep));
  server.closeAllConnections();
}

export async function serveOverHttp(options: RemoteOptions, forward: Forward) {
  const { settings } = options;
  const server = await listen(settings);
  const localUrl = `http://${localAddressOf(server, settings)}`;

  let tunnel: Awaited<ReturnType<typeof openTunnel>> | undefined;
  try {
    if (settings.tunnel) {
      tunnel = await openTunnel(forward, {
        addr: localUrl,
        authtoken: settings.NGROK_AUTH_TOKEN,
        domain: settings.NGROK_DOMAIN,
      });
    }
    const baseUrl = baseUrlOf(tunnel?.url ?? configuredUrl(settings) ?? localUrl, options);
    const remote = await createRemoteApp(options, baseUrl);
    server.removeAllListeners('request');
    server.on('request', remote.app);
    return {
      baseUrl,
      localUrl,
      async close() {
        await shutDown(server, remote.close);
        await tunnel?.close();
      },
    };
  } catch (error) {
    server.close();
    await tunnel?.close();
    throw error;
  }
}
