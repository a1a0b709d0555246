import { isIP } from 'node:net';
import type { Request, RequestHandler } from 'express';
import { hostnameOf, isLoopback } from '../../config/hosts.ts';
import type { TransportSettings } from '../settings.ts';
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

/** Keeps out web pages that the person visits, and tunnels that were opened without a token. */
export function checkHostAndOrigin(settings: TransportSettings, baseUrl: string): RequestHandler {
  const listed = new Set([...settings.ALLOWED_HOSTS, hostnameOf(baseUrl), settings.HOST]);
  const isKnown = (name: string) => name !== '' && (isLoopback(name) || listed.has(name));
  // DNS rebinding needs a name, so on a network the machine's bare addresses are safe.
  const isOwnAddress = (name: string) => !isLoopback(settings.HOST) && isIpAddress(name);

  function reasonToRefuse(request: Request): string | undefined {
    const hostname = requestedHostname(request);
    if (!isKnown(hostname) && !isOwnAddress(hostname)) {
      return 'Invalid Host. Set PUBLIC_URL, or add the name to ALLOWED_HOSTS.';
    }
    const { origin } = request.headers;
    if (origin !== undefined && !isKnown(hostnameOf(origin))) {
      return 'Invalid Origin. Add its name to ALLOWED_HOSTS.';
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
