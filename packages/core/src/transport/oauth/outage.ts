import { explain } from '../../errors.ts';
import type { Logger } from '../../logger.ts';

/** Every request meets the same fault, and one line a minute says enough. */
const QUIET_MS = 60_000;

/** Anyone can be told this, so the file's path and the exact fault go only to the log. */
export class OAuthOutage extends Error {
  constructor() {
    super(
      "OAuth is paused: oauth.json in the server's VITALS_HOME is damaged or cannot be read, " +
        "and the server's log says how. Restore the file, or move it away and connect again. " +
        'AUTH_TOKEN still works as a bearer token.',
    );
  }
}

/** Makes the function that logs a fault of `oauth.json`, and gives the error to answer with. */
export function outageReporter(logger: Logger): (fault: unknown) => OAuthOutage {
  let last: { error: string; at: number } | undefined;
  return (fault) => {
    const error = explain(fault);
    const at = performance.now();
    if (last?.error !== error || at - last.at > QUIET_MS) {
      logger.error({ error }, 'OAuth is paused; AUTH_TOKEN still works');
      last = { error, at };
    }
    return new OAuthOutage();
  };
}
