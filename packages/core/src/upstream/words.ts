import { plural, truncate } from '../text/text.ts';
import type { Reply } from './upstream.ts';

export function waitInWords(seconds: number): string {
  if (seconds < 120) return plural(seconds, 'second');
  const minutes = Math.ceil(seconds / 60);
  return minutes < 120 ? plural(minutes, 'minute') : plural(Math.ceil(minutes / 60), 'hour');
}

/** "Hevy answered 429: Slow down. Wait 30 seconds." `words` is the message in a JSON body. */
export function describeReply(name: string, reply: Reply, words: string | undefined): string {
  const { status, text, retryAfterSeconds } = reply;
  let said = (words ?? text).trim();
  if (status >= 300 && status < 400) said = 'a redirect, which is not followed; check the URL';
  else if (said.startsWith('<')) said = 'a web page instead of data; check the URL';
  const wait = retryAfterSeconds ? ` Wait ${waitInWords(retryAfterSeconds)}.` : '';
  return `${name} answered ${status}${said ? `: ${truncate(said, 1000).replace(/\.$/, '')}` : ''}.${wait}`;
}
