// An assistant's retry is a new call, so its first attempt has to be found from the call's content.
import type { Attempt } from './ledger.ts';

/** This soon after a success, the same call is taken for an accidental repeat. */
const REPEAT_WINDOW_MS = 120_000;
/** Later than this, the same call is far more likely a new one than a retry. */
export const RETRY_WINDOW_MS = 3_600_000;

/** The windows reach ahead too, since the clock may be set back between an attempt and its retry. */
export function isRecent({ stored, sentAt }: Attempt, now: number): boolean {
  if (stored) return Math.abs(now - stored.at) < REPEAT_WINDOW_MS;
  return Math.abs(now - sentAt) < RETRY_WINDOW_MS;
}

/** Which of the recent attempts at the same call, newest first, a call repeats. */
export function repeatedAmong<Own extends Attempt>(
  recent: Own[],
  another: boolean,
): Own | undefined {
  // A retry may have lost its flag or its key, so an ordinary call repeats any kind of attempt.
  const candidates = another ? recent.filter(({ origin }) => origin === 'another') : recent;
  return candidates.find(({ stored }) => !stored) ?? candidates[0];
}
