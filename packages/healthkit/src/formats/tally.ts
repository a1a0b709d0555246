import { truncate } from '@vitals/core';

/** More distinct keys than this, or longer ones, come only from a damaged file. */
const MAX_KEYS = 50;
const MAX_KEY_LENGTH = 200;

export type TallyEntry = [key: string, count: number];

/** Counts how often each key occurs, such as each reason for skipping a record. */
export class Tally {
  private readonly counts = new Map<string, number>();

  add(key: string, count = 1): void {
    const hasRoom = this.counts.has(key) || this.counts.size < MAX_KEYS;
    const countedAs = hasRoom ? key : 'others';
    this.counts.set(countedAs, (this.counts.get(countedAs) ?? 0) + count);
  }

  addEntries(entries: TallyEntry[]): void {
    for (const [key, count] of entries) this.add(key, count);
  }

  /** Commonest first. */
  entries(): TallyEntry[] {
    return [...this.counts]
      .map(([key, count]): TallyEntry => [truncate(key, MAX_KEY_LENGTH), count])
      .sort(([keyA, countA], [keyB, countB]) => countB - countA || keyA.localeCompare(keyB));
  }

  reasons(): { reason: string; count: number }[] {
    return this.entries().map(([reason, count]) => ({ reason, count }));
  }
}
