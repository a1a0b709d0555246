import { once } from 'node:events';
import { createServer } from 'node:http';
import { waitAtMost } from '../../async.ts';
import { hostnameOf, isLoopback } from '../../config/hosts.ts';
import { codeOf, messageOf, VitalsError } from '../../errors.ts';
import { createRemoteApp, type RemoteOptions } from './app.ts';
import { type Forward, openTunnel } from './tunnel.ts';

/** Longer than a proxy's, so that we never close a connection that it is about to reuse. */
const KEEP_ALIVE_MS = 95_000;
const LAST_REPLIES_MS = 10_000;

export async function serveOverHttp(options: RemoteOptions, forward: Forward) {
  const { HOST, PORT, PUBLIC_URL, SSE_PATH, ALLOWED_HOSTS, NGROK_AUTH_TOKEN, NGROK_DOMAIN } =
    options.settings;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (_request, response) =>
    response.writeHead(503).end(),
  );
  await once(server.listen(PORT, HOST), 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'the port is in use' : messageOf(error);
    throw new VitalsError('config', `Cannot listen on ${HOST}:${PORT}: ${cause}.`, {
      next: 'Choose another with --port.',
    });
  });

  const address = server.address();
  const host = ['0.0.0.0', '::'].includes(HOST)
    ? '127.0.0.1'
    : HOST.includes(':')
      ? `[${HOST}]`
      : HOST;
  const local = `${host}:${typeof address === 'object' ? address?.port : PORT}`;
  let tunnel: Awaited<ReturnType<typeof openTunnel>> | undefined;
  try {
    if (options.settings.tunnel) {
      tunnel = await openTunnel(forward, {
        addr: local,
        authtoken: NGROK_AUTH_TOKEN,
        domain: NGROK_DOMAIN && hostnameOf(NGROK_DOMAIN),
      });
    }
    const named = ALLOWED_HOSTS.find((name) => !isLoopback(name));
    const given = new URL(
      tunnel?.url ?? PUBLIC_URL ?? (named ? `https://${named}` : `http://${local}`),
    );
    // People paste the whole MCP URL here.
    const served = options.mounts
      .toReversed()
      .flatMap(({ prefix }) => [SSE_PATH, '/sse', '/mcp'].map((end) => prefix + end));
    const path = given.pathname.replace(/\/$/, '');
    const baseUrl =
      given.origin +
      path.slice(0, path.length - (served.find((end) => path.endsWith(end))?.length ?? 0));
    const remote = await createRemoteApp(options, baseUrl);
    server.removeAllListeners('request').on('request', remote.app);
    return {
      baseUrl,
      localUrl: `http://${local}`,
      async close() {
        const closed = once(server.close(), 'close');
        await remote.close();
        const sweeping = setInterval(() => server.closeIdleConnections(), 20);
        await waitAtMost(closed, LAST_REPLIES_MS).finally(() => clearInterval(sweeping));
        server.closeAllConnections();
        await tunnel?.close();
      },
    };
  } catch (error) {
    server.close();
    await tunnel?.close();
    throw error;
  }
}
