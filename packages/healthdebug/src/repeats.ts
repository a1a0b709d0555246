// Finds the earlier attempt that an entry repeats, so that its key is used again.
import { digestOf, isRecent, repeatedAmong, VitalsError } from '@vitals/core';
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

const normalize = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** The same for "Vitamin D" and " vitamin  d". */
export function callDigestOf({ tool, values }: Entry): string {
  return digestOf(tool, Object.values(values).map(normalize));
}

export function originOf({ key, another }: Entry): Attempt['origin'] {
  if (key) return 'own key';
  return another ? 'another' : 'plain';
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
  if (!entry.key) return repeatedAmong(recent, entry.another);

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
