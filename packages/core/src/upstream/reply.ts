import { tryJson } from '../validation.ts';
import type { HttpResponse } from './exchange.ts';

export interface Reply extends HttpResponse {
  /** Undefined where the body is not JSON. */
  json: unknown;
  retryAfterSeconds: number | undefined;
}

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300;

/** `Retry-After` holds either a number of seconds or a date. */
function parseRetryAfter({ headers }: HttpResponse): number | undefined {
  const text = String(headers['retry-after'] ?? '');
  if (/^\d+$/.test(text)) return Number(text);
  const date = Date.parse(text);
  if (Number.isNaN(date)) return undefined;
  return Math.max(0, Math.ceil((date - Date.now()) / 1000));
}

export function replyFrom(response: HttpResponse): Reply {
  return {
    ...response,
    json: tryJson(response.text),
    retryAfterSeconds: parseRetryAfter(response),
  };
}
