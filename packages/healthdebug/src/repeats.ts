// An assistant's retry is a new call, so the key has to be found again from the call's content.
import { digestOf, VitalsError } from '@vitals/core';
import type { Attempt } from './ledger.ts';
import type { ToolName, Values } from './routes.ts';

/** What a caller asks to log. */
export interface Entry {
  tool: ToolName;
  values: Values;
  another: boolean;
  /** The caller's own key. */
  key: string | undefined;
}

/** This soon after a success, the same call is taken for an accidental repeat. */
const REPEAT_WINDOW_MS = 120_000;
/** Later than this, the same call is far more likely the next glass or dose than a retry. */
const RETRY_WINDOW_MS = 3_600_000;

const normalize = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** The same for "Vitamin D" and " vitamin  d". */
export function callDigestOf({ tool, values }: Entry): string {
  return digestOf(tool, Object.values(values).map(normalize));
}

export function originOf({ key, another }: Entry): Attempt['origin'] {
  if (key) return 'own key';
  return another ? 'another' : 'plain';
}

/** The windows reach ahead too, since the clock may be set back between an attempt and its retry. */
function isRecent({ stored, sentAt }: Attempt, now: number): boolean {
  if (stored) return Math.abs(now - stored.at) < REPEAT_WINDOW_MS;
  return Math.abs(now - sentAt) < RETRY_WINDOW_MS;
}

function findByContent(entry: Entry, recent: Attempt[]): Attempt | undefined {
  // A retry may have lost its flag or its key, so an ordinary call repeats any kind of attempt.
  const candidates = entry.another ? recent.filter(({ origin }) => origin === 'another') : recent;
  return candidates.find(({ stored }) => !stored) ?? candidates[0];
}

/** A retry that adds a key would be stored beside the first attempt, which had one of ours. */
function assertNoRetryWithNewKey(entry: Entry, recent: Attempt[]): void {
  const isUnsettled = recent.some(({ stored, origin }) => !stored && origin !== 'own key');
  if (entry.another || !isUnsettled) return;
  throw new VitalsError(
    'input',
    'An attempt at this entry without a key may have been stored, so nothing was sent.',
    { next: 'To retry it, leave out idempotency_key. For a further entry, add another: true.' },
  );
}

/** The earlier attempt that `entry` repeats, if any. `attempts` are the account's, newest first. */
export function findRepeated(entry: Entry, attempts: Attempt[], now: number): Attempt | undefined {
  const call = callDigestOf(entry);
  const recent = attempts.filter((attempt) => attempt.call === call && isRecent(attempt, now));
  if (!entry.key) return findByContent(entry, recent);

  const sameKey = attempts.find(({ key }) => key === entry.key);
  if (!sameKey) {
    assertNoRetryWithNewKey(entry, recent);
    return undefined;
  }
  if (sameKey.call !== call) {
    throw new VitalsError('input', 'This idempotency_key was used for another entry.', {
      next: 'Use a new one.',
    });
  }
  return sameKey;
}
