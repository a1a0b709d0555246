/** The time that higher-ranked sources have claimed. Sources are offered from the highest down. */
export class Coverage {
  /** Starts and ends in turn, ascending. A point is an interval of no length. */
  private covered: number[] = [];
  private claimed: number[] = [];
  private cursor = 0;

  /**
   * Calls `each` for every part of the span that no earlier source covers, and claims the span.
   * One source's spans must come in order of their start.
   */
  offer(start: number, end: number, each: (start: number, end: number) => void): void {
    const { covered } = this;
    while ((covered[this.cursor + 1] ?? Infinity) < start) this.cursor += 2;

    let from = start;
    let isPointCovered = false;
    for (let at = this.cursor; at < covered.length; at += 2) {
      const low = covered[at] ?? 0;
      const high = covered[at + 1] ?? 0;
      if (low > end) break;
      if (start === end) isPointCovered ||= start < high || low === high;
      else if (low < high) {
        if (low > from) each(from, low);
        from = Math.max(from, high);
      }
    }
    if (from < end || (start === end && !isPointCovered)) each(from, end);
    append(this.claimed, start, end);
  }

  /** Ends a source: what it claimed now hides the sources that follow. */
  nextSource(): void {
    const { covered, claimed } = this;
    const merged: number[] = [];
    for (let a = 0, b = 0; a < covered.length || b < claimed.length; ) {
      if ((covered[a] ?? Infinity) <= (claimed[b] ?? Infinity)) {
        append(merged, covered[a++] ?? 0, covered[a++] ?? 0);
      } else append(merged, claimed[b++] ?? 0, claimed[b++] ?? 0);
    }
    this.covered = merged;
    this.claimed = [];
    this.cursor = 0;
  }
}

function append(intervals: number[], start: number, end: number): void {
  const last = intervals.length - 1;
  const reach = intervals[last] ?? -Infinity;
  // A span does not cover its own end, so a point there stays an interval of its own.
  const joins = start < reach || (start === reach && end > start);
  if (joins) intervals[last] = Math.max(reach, end);
  else intervals.push(start, end);
}
