export const isLoopback = (hostname: string): boolean =>
  /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(hostname);

/** The name in a host, with or without a scheme and a port. Empty if there is none. */
export function hostnameOf(host: string): string {
  const url = host.includes('://') ? host : `http://${host}`;
  return URL.canParse(url) ? new URL(url).hostname : '';
}
