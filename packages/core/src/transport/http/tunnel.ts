import { messageOf, VitalsError } from '../../errors.ts';

export interface Tunnel {
  url(): string | null;
  close(): Promise<void>;
}

/** The part of `@ngrok/ngrok` that is used. It is an optional package, so the caller loads it. */
export type Forward = (options: {
  /** A whole URL. Given a bare `[::1]:3000`, ngrok opens the tunnel but forwards nothing. */
  addr: string;
  authtoken?: string;
  domain?: string;
}) => Promise<Tunnel>;

export async function openTunnel(forward: Forward, options: Parameters<Forward>[0]) {
  try {
    const tunnel = await forward(options);
    const url = tunnel.url();
    if (!url) throw new Error('it gave no URL');
    return { url, close: () => tunnel.close() };
  } catch (error) {
    throw new VitalsError('upstream', `ngrok could not open the tunnel: ${messageOf(error)}.`, {
      next:
        'Check NGROK_AUTH_TOKEN and NGROK_DOMAIN, ' +
        'or run `ngrok http PORT` yourself and set PUBLIC_URL.',
    });
  }
}
