import { isIP } from 'node:net';
import type { Request, RequestHandler } from 'express';
import { hostnameOf, isLoopback } from '../../config/hosts.ts';
import { CONSENT_PATH } from '../oauth/consent-page.ts';
import type { TransportSettings } from '../settings.ts';
import { ASSISTANT_ORIGINS } from './assistant-origins.ts';
import { refuse } from './refusals.ts';

const FORWARDING_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

/** Empty for a Host such as `evil.example@localhost`, which a URL parser would read as ours. */
function requestedHostname({ headers: { host = '' } }: Request): string {
  return /[@/\\]/.test(host) ? '' : hostnameOf(host);
}

function isIpAddress(hostname: string): boolean {
  const withoutBrackets = hostname.replace(/^\[|\]$/g, '');
  return isIP(withoutBrackets) !== 0;
}

function cameThroughProxy({ headers }: Request): boolean {
  return FORWARDING_HEADERS.some((header) => header in headers);
}

/** A sandboxed window posts the form as `null`. What guards it is the token typed into it. */
function isSandboxedConsent({ method, path, headers }: Request): boolean {
  return headers.origin === 'null' && method === 'POST' && path === CONSENT_PATH;
}

/** Keeps out web pages that the person visits, and tunnels that were opened without a token. */
export function checkHostAndOrigin(settings: TransportSettings, baseUrl: string): RequestHandler {
  const listed = new Set([...settings.ALLOWED_HOSTS, hostnameOf(baseUrl), settings.HOST]);
  const isKnown = (name: string) => name !== '' && (isLoopback(name) || listed.has(name));
  // DNS rebinding needs a name, so on a network the machine's bare addresses are safe.
  const isOwnAddress = (name: string) => !isLoopback(settings.HOST) && isIpAddress(name);

  function acceptsOrigin(request: Request): boolean {
    const { origin } = request.headers;
    if (origin === undefined || isKnown(hostnameOf(origin))) return true;
    if (!settings.AUTH_TOKEN) return false;
    return ASSISTANT_ORIGINS.includes(origin) || isSandboxedConsent(request);
  }

  function reasonToRefuse(request: Request): string | undefined {
    const hostname = requestedHostname(request);
    if (!isKnown(hostname) && !isOwnAddress(hostname)) {
      return 'Invalid Host. Set PUBLIC_URL, or add the name to ALLOWED_HOSTS.';
    }
    if (!acceptsOrigin(request)) {
      return "Invalid Origin. Add its name to ALLOWED_HOSTS, with PUBLIC_URL as this server's URL.";
    }
    if (!settings.AUTH_TOKEN && cameThroughProxy(request)) {
      return 'A proxy or a tunnel needs AUTH_TOKEN. Make one with `vitals token --save`.';
    }
    return undefined;
  }

  return (request, response, next) => {
    const reason = reasonToRefuse(request);
    if (reason) refuse(response, 403, reason);
    else next();
  };
}
