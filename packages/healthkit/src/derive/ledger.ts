import { countStartingBefore, reachesOf, type Span } from './span.ts';

interface Entry extends Span {
  amount: number;
}

/** The amounts that one track has contributed, so that a total from elsewhere can leave them out. */
export class Ledger {
  private readonly entries: Entry[] = [];
  /** For each entry: the sum of it and all before it, and the last end among them. */
  private totals: number[] = [];
  private reaches: number[] = [];

  add(start: number, end: number, amount: number): void {
    this.entries.push({ start, end, amount });
  }

  /** An entry that lies partly in the span counts in proportion. */
  amountIn({ start, end }: Span): number {
    if (this.totals.length < this.entries.length) this.index();
    return this.amountBefore(end) - this.amountBefore(start);
  }

  private index(): void {
    this.entries.sort((a, b) => a.start - b.start);
    this.reaches = reachesOf(this.entries);
    let total = 0;
    this.totals = this.entries.map(({ amount }) => {
      total += amount;
      return total;
    });
  }

  private amountBefore(instant: number): number {
    const last = countStartingBefore(this.entries, instant) - 1;
    let amount = this.totals[last] ?? 0;
    for (let at = last; (this.reaches[at] ?? -Infinity) > instant; at--) {
      const entry = this.entries[at];
      if (!entry || entry.end <= instant) continue;
      amount -= (entry.amount * (entry.end - instant)) / (entry.end - entry.start);
    }
    return amount;
  }
}
