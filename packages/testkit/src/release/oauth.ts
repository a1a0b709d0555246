import { createHash } from 'node:crypto';
import * as z from 'zod';
import { PUBLIC_URL, postForm, postJson } from './requests.ts';

const VERIFIER = 'v'.repeat(50);
const REDIRECT_URI = 'https://assistant.example.com/callback';

const clientSchema = z.object({ client_id: z.string(), client_secret: z.string() });
const tokensSchema = z.object({ access_token: z.string(), refresh_token: z.string() });

/** What a client keeps of its grant. */
export const credentialsSchema = z.object({
  path: z.string(),
  ...clientSchema.shape,
  ...tokensSchema.shape,
});
export type Credentials = z.output<typeof credentialsSchema>;

interface Approval {
  ownerToken: string;
  clientName: string;
  path: string;
  readOnly: boolean;
}

/** Registers a client, approves it on the consent page as the owner, and fetches its tokens. */
export async function approveClient(url: string, approval: Approval): Promise<Credentials> {
  const { ownerToken, clientName, path, readOnly } = approval;
  const registration = { client_name: clientName, redirect_uris: [REDIRECT_URI] };
  const registered = await postJson(`${url}/register`, registration);
  const client = clientSchema.parse(await registered.json());

  const query = new URLSearchParams({
    client_id: client.client_id,
    response_type: 'code',
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    code_challenge_method: 'S256',
    resource: PUBLIC_URL + path,
  });
  const page = await fetch(`${url}/authorize?${query}`, { redirect: 'manual' });
  const ticket = /name="ticket" value="(.*?)"/.exec(await page.text())?.[1] ?? '';
  const consent = await postForm(`${url}/consent`, {
    ticket,
    token: ownerToken,
    ...(readOnly && { read_only: 'on' }),
  });
  const callback = new URL(consent.headers.get('location') ?? REDIRECT_URI);

  const issued = await postForm(`${url}/token`, {
    ...client,
    grant_type: 'authorization_code',
    code: callback.searchParams.get('code') ?? '',
    code_verifier: VERIFIER,
  });
  return { path, ...client, ...tokensSchema.parse(await issued.json()) };
}

export async function refreshTokens(url: string, credentials: Credentials): Promise<Credentials> {
  const { client_id, client_secret, refresh_token } = credentials;
  const fields = { client_id, client_secret, refresh_token, grant_type: 'refresh_token' };
  const issued = await postForm(`${url}/token`, fields);
  return { ...credentials, ...tokensSchema.parse(await issued.json()) };
}
