type OnPart = (start: number, end: number) => void;

/** The time that higher-ranked sources have claimed. Sources are offered from the highest down. */
export class Coverage {
  /** Starts and ends in turn, ascending. A point is an interval of no length. */
  private covered: number[] = [];
  /** The same for the source that is being offered. */
  private claimed: number[] = [];
  /** The first interval of `covered` that the source's next span can reach. */
  private cursor = 0;

  /**
   * Calls `onPart` for every part of the span that no earlier source covers, and claims the span.
   * One source's spans must come in order of their start.
   */
  offer(start: number, end: number, onPart: OnPart): void {
    while ((this.covered[this.cursor + 1] ?? Infinity) < start) this.cursor += 2;
    if (start < end) this.forEachGap(start, end, onPart);
    else if (!this.coversPoint(start)) onPart(start, end);
    this.claim(start, end);
  }

  claim(start: number, end: number): void {
    append(this.claimed, start, end);
  }

  /** Ends a source: what it claimed now hides the sources that follow. */
  nextSource(): void {
    this.covered = union(this.covered, this.claimed);
    this.claimed = [];
    this.cursor = 0;
  }

  private forEachGap(start: number, end: number, onPart: OnPart): void {
    const { covered } = this;
    let from = start;
    for (let at = this.cursor; (covered[at] ?? Infinity) <= end; at += 2) {
      const low = covered[at] ?? 0;
      const high = covered[at + 1] ?? 0;
      if (low === high) continue;
      if (low > from) onPart(from, low);
      from = Math.max(from, high);
    }
    if (from < end) onPart(from, end);
  }

  private coversPoint(point: number): boolean {
    const { covered } = this;
    for (let at = this.cursor; (covered[at] ?? Infinity) <= point; at += 2) {
      const high = covered[at + 1] ?? 0;
      if (point < high || covered[at] === high) return true;
    }
    return false;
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

function union(first: number[], second: number[]): number[] {
  const merged: number[] = [];
  let inFirst = 0;
  let inSecond = 0;
  while (inFirst < first.length || inSecond < second.length) {
    if ((first[inFirst] ?? Infinity) <= (second[inSecond] ?? Infinity)) {
      append(merged, first[inFirst] ?? 0, first[inFirst + 1] ?? 0);
      inFirst += 2;
    } else {
      append(merged, second[inSecond] ?? 0, second[inSecond + 1] ?? 0);
      inSecond += 2;
    }
  }
  return merged;
}
