import { networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { bearer, post, serveTools, startProxy } from './remote-support.ts';

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

/**
 * Reads `addr` as ngrok's library does: only a name or an IPv4 address can go without a scheme.
 * Anything else that is no URL still gets a tunnel, which leads nowhere.
 */
async function startNgrokStandIn() {
  const ngrok = { asked: [], isClosed: false, target: undefined };
  const edge = await startProxy(() => ngrok.target, 'mine.example');
  async function forward(options) {
    ngrok.asked.push(options);
    const url = /^[a-z0-9.-]+:\d+$/.test(options.addr) ? `tcp://${options.addr}` : options.addr;
    if (URL.canParse(url)) ngrok.target = `http://${new URL(url).host}`;
    return {
      url: () => 'https://mine.example',
      close: async () => Object.assign(ngrok, { isClosed: true }),
    };
  }
  return Object.assign(ngrok, { edge, forward });
}

test.each(hasIpv6 ? ['127.0.0.1', '::1'] : ['127.0.0.1'])(
  'with HOST=%s a tunnel forwards, and gets the key and the domain (ngrok is a stand-in)',
  async (HOST) => {
    const ngrok = await startNgrokStandIn();
    const variables = { HOST, NGROK_AUTH_TOKEN: 'for-ngrok', NGROK_DOMAIN: 'https://mine.example' };
    const http = await serveTools([], { variables, forward: ngrok.forward });
    expect(ngrok.asked).toMatchObject([{ authtoken: 'for-ngrok', domain: 'mine.example' }]);
    expect(ngrok.target).toBe(http.localUrl);

    expect((await post(`${ngrok.edge.url}/mcp`, bearer())).status).toBe(200);
    const { status, headers } = await post(`${ngrok.edge.url}/mcp`);
    expect(status).toBe(401);
    expect(headers['www-authenticate']).toContain('https://mine.example/.well-known');
    await http.close();
    expect(ngrok.isClosed).toBe(true);
  },
);
