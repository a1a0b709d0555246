import { once } from 'node:events';
import { IncomingMessage, request } from 'node:http';
import * as z from 'zod';

/** The address that clients are told. Nothing connects to it. */
export const PUBLIC_URL = 'https://vitals.example.com';
export const LIST_TOOLS = { jsonrpc: '2.0', id: 1, method: 'tools/list' };

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

export function postJson(url: string, body: unknown, headers: Record<string, string> = {}) {
  return fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: JSON.stringify(body),
  });
}

export function postForm(url: string, fields: Record<string, string>) {
  return fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });
}

/** Unlike fetch, it can set Host. The body is left unread, as it may be an endless stream. */
export async function openStream(url: string, headers: Record<string, string>) {
  const sent = request(url, { agent: false, headers: { accept: 'text/event-stream', ...headers } });
  const [response] = await once(sent.end(), 'response');
  return z
    .instanceof(IncomingMessage)
    .parse(response)
    .on('error', () => {});
}
