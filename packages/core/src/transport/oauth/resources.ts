// In OAuth a "resource" is what a token opens. Here, each server's MCP URL is one.
import type { Request } from 'express';

export interface Resources {
  baseUrl: string;
  /** For each server, its path and then its aliases. The first server is the main one. */
  paths: string[][];
}

const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';

const asLocalhost = (url: string) => url.replace('//127.0.0.1:', '//localhost:');

/** Clients insist on the spelling that the person typed: `localhost` or `127.0.0.1`. */
export function baseUrlFor(request: Request, baseUrl: string): string {
  return request.hostname === 'localhost' ? asLocalhost(baseUrl) : baseUrl;
}

export const metadataPathOf = (path: string): string => RESOURCE_METADATA + path;

/**
 * The one spelling under which grants store a resource: `…/hevy/sse` gives `…/hevy/mcp`. No URL, or
 * the base URL, means the main server. Undefined for a URL that is not served here.
 */
export function canonicalResource(
  { baseUrl, paths }: Resources,
  resource: URL | undefined,
): string | undefined {
  const asked = resource?.href.replace(/\/$/, '') ?? baseUrl;
  const url = asked.replace(asLocalhost(baseUrl), baseUrl);
  const isAsked = (path: string) => baseUrl + path === url;
  const aliases = url === baseUrl ? paths[0] : paths.find((group) => group.some(isAsked));
  return aliases && baseUrl + aliases[0];
}
