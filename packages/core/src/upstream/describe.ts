import { plural, truncate } from '../text/text.ts';
import type { Reply } from './reply.ts';

/** Enough for any error message, and too little for a whole page. */
const MAX_QUOTED_CHARS = 1000;

/** A unit is used from two of it: "90 seconds", "2 minutes", "90 minutes", "2 hours". */
export function waitInWords(seconds: number): string {
  if (seconds < 2 * 60) return plural(seconds, 'second');
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 2 * 60) return plural(minutes, 'minute');
  return plural(Math.ceil(minutes / 60), 'hour');
}

function reasonIn({ status, text }: Reply, message: string | undefined): string {
  if (status >= 300 && status < 400) return 'a redirect, which is not followed; check the URL';
  const reason = (message ?? text).trim();
  return reason.startsWith('<') ? 'a web page instead of data; check the URL' : reason;
}

/** "Hevy answered 429: Slow down. Wait 30 seconds." `message` is the one in a JSON body. */
export function describeReply(name: string, reply: Reply, message: string | undefined): string {
  const { status, retryAfterSeconds } = reply;
  const reason = reasonIn(reply, message);
  const quoted = reason && `: ${truncate(reason, MAX_QUOTED_CHARS).replace(/\.$/, '')}`;
  const wait = retryAfterSeconds ? ` Wait ${waitInWords(retryAfterSeconds)}.` : '';
  return `${name} answered ${status}${quoted}.${wait}`;
}
