// Every few minutes the app sends the whole day again. This finds the copies that a later one
// makes needless. It runs both when pushes are compacted and whenever they are read, and what it
// drops once it would drop in any larger set. So compacting changes no answer.
import type { Grain, Received, Row, Slice } from '../../formats/delivery.ts';
import { isLower, kindOf, totalOf } from './entries.ts';

function identityOf({ series, start, end }: Row, grain: Grain): number | string {
  return grain === 'sample' ? `${start} ${end} ${series.category} ${series.source_name}` : start;
}

function outlineOf({ rows, grain }: Slice) {
  const start = rows.reduce((first, row) => Math.min(first, row.start), Infinity);
  const isAdditive = rows.some(({ series }) => kindOf(series) !== 'discrete');
  const sum = (some: Row[]) => (isAdditive ? totalOf(some.map((row) => ({ row, grain }))) : 0);
  return {
    identities: new Set(rows.map((row) => identityOf(row, grain))),
    start,
    opening: sum(rows.filter((row) => row.start === start)),
    total: sum(rows),
  };
}
type Outline = ReturnType<typeof outlineOf>;

/** The later slice opens with the same bucket, has all the others too, and comes to no less. */
function supersedes(later: Outline, earlier: Outline): boolean {
  if (later.start !== earlier.start) return false;
  if (isLower(later.opening, earlier.opening) || isLower(later.total, earlier.total)) return false;
  return [...earlier.identities].every((identity) => later.identities.has(identity));
}

class LaterDeliveries {
  private readonly outlines = new Map<string, Outline[]>();
  private readonly items = new Map<string, number>();

  /** Takes deliveries from the newest to the oldest, and gives what is still needed of each. */
  thin(delivery: Received): Received {
    const isNeeded = (item: object) => this.isLastCopy(item, delivery);
    return {
      ...delivery,
      slices: delivery.slices.filter((slice) => this.isSliceNeeded(slice, delivery)),
      workouts: delivery.workouts.filter(isNeeded),
      summaries: delivery.summaries.filter(isNeeded),
      unread: delivery.unread.filter(isNeeded),
    };
  }

  private isSliceNeeded(slice: Slice, { app, range }: Received): boolean {
    if (range === 'since-last-sync') return true;
    const outline = outlineOf(slice);
    const { date, grain, isLocal, type } = slice;
    const key = `${app} ${range} ${date} ${grain} ${isLocal} ${outline.start} ${type}`;
    const later = this.outlines.get(key) ?? [];
    if (later.some((one) => supersedes(one, outline))) return false;
    this.outlines.set(key, [...later, outline]);
    return true;
  }

  private isLastCopy(item: object, { app, sequence }: Received): boolean {
    const key = `${app} ${JSON.stringify(item)}`;
    const last = this.items.get(key) ?? sequence;
    this.items.set(key, last);
    return last === sequence;
  }
}

export const isEmpty = ({ slices, workouts, summaries, unread }: Received): boolean =>
  slices.length + workouts.length + summaries.length + unread.length === 0;

/** The deliveries of one source, oldest first, without what later ones of them have too. */
export function withoutSuperseded(deliveries: Received[]): Received[] {
  const newestFirst = deliveries.toSorted((a, b) => b.sequence - a.sequence);
  const isOneDelivery = newestFirst[0]?.sequence === newestFirst.at(-1)?.sequence;
  if (isOneDelivery) return deliveries;
  const later = new LaterDeliveries();
  const thinned = newestFirst.map((delivery) => later.thin(delivery));
  return thinned.filter((delivery) => !isEmpty(delivery)).reverse();
}
