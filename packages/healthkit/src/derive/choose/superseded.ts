// Every few minutes the app sends the whole day again. This finds the copies that a later one
// makes needless. It runs both when pushes are compacted and whenever they are read, and what it
// drops once it would drop in any larger set. So compacting changes no answer.
import { groupBy } from 'es-toolkit';
import type { Grain, Range, Received, Row, Slice } from '../../formats/delivery.ts';
import { batchOf, inOrder, joinParts } from './batches.ts';
import { isPartlyByHand } from './by-hand.ts';
import { isLower, kindOf, totalOf } from './entries.ts';

function identityOf({ series, start, end }: Row, grain: Grain): number | string {
  const isPlainBucket = grain !== 'sample' && !isPartlyByHand(series);
  return isPlainBucket ? start : `${start} ${end} ${series.category} ${series.source_name}`;
}

function outlineOf(rows: Row[], grain: Grain) {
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

/** Without a stated range, a push drops typed entries only if it repeats an earlier one, so that stays. */
const copiesKeptOf = (range: Range | undefined) => (range === 'unknown' ? 2 : 1);

class LaterDeliveries {
  private readonly outlines = new Map<string, Outline[]>();
  private readonly items = new Map<string, number>();

  /** Takes batches from the newest to the oldest, and gives what is still needed of each part. */
  thin(parts: Received[]): Received[] {
    const needless = new Set(this.needlessSlicesOf(parts));
    return parts.toReversed().map((part) => {
      const isNeeded = (item: object) => this.isLastCopy(item, part, part.app);
      // A push of whole days also says which workouts are gone, so no other stands in for it.
      const isWorkoutNeeded = (item: object) =>
        this.isLastCopy(item, part, `${part.app} ${part.range}`);
      return {
        ...part,
        slices: part.slices.filter((slice) => !needless.has(slice)),
        workouts: part.workouts.filter(isWorkoutNeeded),
        summaries: part.summaries.filter(isNeeded),
        unread: part.unread.filter(isNeeded),
      };
    });
  }

  /** What the parts of a batch have of one type and date stays or goes together. */
  private needlessSlicesOf(parts: Received[]): Slice[] {
    const keyed = parts
      .filter(({ range }) => range !== 'since-last-sync')
      .flatMap(({ app, range, slices }) =>
        slices.map((slice) => {
          const { date, grain, isLocal, type } = slice;
          return { slice, range, key: `${app} ${range} ${date} ${grain} ${isLocal} ${type}` };
        }),
      );
    return Object.entries(groupBy(keyed, ({ key }) => key)).flatMap(([key, group]) => {
      const slices = group.map(({ slice }) => slice);
      return this.areNeeded(slices, key, copiesKeptOf(group[0]?.range)) ? [] : slices;
    });
  }

  private areNeeded(slices: Slice[], placement: string, copiesKept: number): boolean {
    const parts = slices.map(({ rows }) => rows);
    const rows = joinParts(parts, (row) => row);
    const outline = outlineOf(rows, slices[0]?.grain ?? 'sample');
    const key = `${outline.start} ${placement}`;
    const later = this.outlines.get(key) ?? [];
    if (later.filter((one) => supersedes(one, outline)).length >= copiesKept) return false;
    this.outlines.set(key, [...later, outline]);
    return true;
  }

  private isLastCopy(item: object, { sequence }: Received, sender: string): boolean {
    const key = `${sender} ${JSON.stringify(item)}`;
    const last = this.items.get(key) ?? sequence;
    this.items.set(key, last);
    return last === sequence;
  }
}

export const isEmpty = ({ slices, workouts, summaries, unread }: Received): boolean =>
  slices.length + workouts.length + summaries.length + unread.length === 0;

/** The deliveries of one source, oldest first, without what later ones of them have too. */
export function withoutSuperseded(deliveries: Received[]): Received[] {
  const oldestFirst = inOrder(deliveries);
  const isOneDelivery = oldestFirst[0]?.sequence === oldestFirst.at(-1)?.sequence;
  if (isOneDelivery) return deliveries;
  const later = new LaterDeliveries();
  const batches = Object.values(groupBy(oldestFirst, (delivery) => `batch ${batchOf(delivery)}`));
  const thinned = batches.toReversed().flatMap((parts) => later.thin(parts));
  return thinned.filter((delivery) => !isEmpty(delivery)).reverse();
}
