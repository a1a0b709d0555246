import type { RequestHandler } from 'express';
import { VitalsError } from '../../errors.ts';
import type { Hook } from '../hook.ts';
import { assertStrongIfPublic, type TransportSettings } from '../settings.ts';

/** A hook's secret without any "Bearer" before it. Throws if it is not safe to serve with. */
export function checkedSecretOf(hook: Hook, settings: TransportSettings): string {
  const secret = hook.secret.replace(/^Bearer +/i, '');
  const next = 'Make one with `vitals token`.';
  // Another service or a phone holds this secret, and must not get the tools with it.
  if (secret === settings.AUTH_TOKEN) {
    throw new VitalsError('config', `${hook.path} needs a secret other than AUTH_TOKEN.`, { next });
  }
  assertStrongIfPublic(settings, { secret, name: `a secret for ${hook.path}`, next });
  return secret;
}

export function hookHandler({ handle }: Hook): RequestHandler {
  return async (request, response) => {
    // Express leaves the body undefined when the request has none.
    const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
    const reply = await handle(body, (name) => request.get(name));
    response.json(reply);
  };
}
