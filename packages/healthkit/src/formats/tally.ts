import { truncate } from '@vitals/core';

/** More distinct keys than this come only from a damaged file. */
const MOST_KEYS = 50;

export class Tally {
  private readonly counts = new Map<string, number>();

  add(key: string, count = 1): void {
    const known = this.counts.has(key) || this.counts.size < MOST_KEYS;
    const entry = known ? key : 'others';
    this.counts.set(entry, (this.counts.get(entry) ?? 0) + count);
  }

  reasons(): { reason: string; count: number }[] {
    return this.entries().map(([reason, count]) => ({ reason, count }));
  }

  /** Commonest first. */
  entries(): [string, number][] {
    return [...this.counts]
      .map(([key, count]): [string, number] => [truncate(key, 200), count])
      .sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
  }
}
