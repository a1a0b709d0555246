// What a newer delivery does to the earlier ones of the same app, for one type and one day.
import { groupBy, partition } from 'es-toolkit';
import { isTypedIn } from '../../catalog/types.ts';
import { hullOf, overlap, overlapsAnyOf, type Span } from '../span.ts';
import { batchOf } from './batches.ts';
import { isByHand, isPartlyByHand } from './by-hand.ts';
import { type Entry, isLower, totalOf, without } from './entries.ts';
import { isPartOfBucket } from './since-last-sync.ts';

export interface Verdict {
  /** Earlier rows that no longer count. */
  replaced: Entry[];
  /** New rows that do not count, since the earlier ones come to more. */
  lower: Entry[];
}

/** Earlier and new rows that overlap, directly or through one another. */
interface Clash extends Span {
  earlier: Entry[];
  fresh: Entry[];
}

/** Groups rows that overlap, in order of time. A group may have rows of one side only. */
function clashesOf(earlier: Entry[], fresh: Entry[]): Clash[] {
  const isFresh = new Set(fresh);
  const clashes: Clash[] = [];
  for (const entry of [...earlier, ...fresh].sort((a, b) => a.start - b.start)) {
    let clash = clashes.at(-1);
    if (!clash || entry.start >= clash.end) {
      clash = { start: entry.start, end: entry.end, earlier: [], fresh: [] };
      clashes.push(clash);
    }
    clash.end = Math.max(clash.end, entry.end);
    (isFresh.has(entry) ? clash.fresh : clash.earlier).push(entry);
  }
  return clashes;
}

const shrinks = ({ earlier, fresh }: Clash) =>
  earlier.length > 0 && isLower(totalOf(fresh), totalOf(earlier));

const sourceOf = ({ row }: Entry) => row.series.source_name;
const isSample = ({ grain }: Entry) => grain === 'sample';

/** One device's samples do not replace another's: the overlap rules choose between them. */
function rivalsOf(earlier: Entry[], fresh: Entry[]): Entry[] {
  if (!fresh.every(isSample)) return earlier;
  const sources = new Set(fresh.map(sourceOf));
  return earlier.filter((entry) => !isSample(entry) || sources.has(sourceOf(entry)));
}

/** Wherever the two overlap, the higher stays. */
function higherOfEach(clashes: Clash[]): Verdict {
  const [shrinking, growing] = partition(clashes, shrinks);
  return {
    replaced: growing.flatMap((clash) => clash.earlier),
    lower: shrinking.flatMap((clash) => clash.fresh),
  };
}

/**
 * A sensor's total only grows. When the Watch syncs, Health moves steps between minutes, so a
 * resend that comes to no less as a whole replaces all that it covers.
 */
function resendTotals(earlier: Entry[], fresh: Entry[], newest: Entry): Verdict {
  const { range } = newest.delivery;
  const all = clashesOf(rivalsOf(earlier, fresh), fresh);
  const clashes = all.filter((clash) => clash.fresh.length > 0);
  if (range === 'since-last-sync') return higherOfEach(clashes);

  // A window that opens inside a bucket has only a fragment of it.
  const [first] = clashes;
  const fragment = first && shrinks(first) && !first.earlier.every(isSample) ? first : undefined;
  const hull = hullOf(fresh);
  const covering = range === 'whole-days' ? all.filter((clash) => overlap(clash, hull)) : clashes;
  const rest = covering.filter((clash) => clash !== fragment);
  const covered = rest.flatMap((clash) => clash.earlier);
  const resent = rest.flatMap((clash) => clash.fresh);
  if (isLower(totalOf(resent), totalOf(covered))) return higherOfEach(clashes);
  return { replaced: covered, lower: fragment?.fresh ?? [] };
}

const identityOf = ({ row }: Entry) => `${row.start} ${row.value} ${row.series.category}`;

/** The earlier deliveries that had all of the new rows: what else they had was deleted since. */
function thinnedOut(earlier: Entry[], fresh: Entry[]): Entry[] {
  const deliveries = Object.values(groupBy(earlier, ({ delivery }) => batchOf(delivery)));
  const resent = deliveries.filter((entries) => {
    if (entries.length <= fresh.length) return false;
    const identities = new Set(entries.map(identityOf));
    return fresh.every((entry) => identities.has(identityOf(entry)));
  });
  return resent.flat();
}

/** What people type is corrected either way, and an entry that a resend lacks was deleted. */
function resendTyped(earlier: Entry[], fresh: Entry[], { delivery }: Entry): Entry[] {
  const isOverlapped = overlapsAnyOf(fresh);
  if (delivery.range === 'whole-days') {
    const resentDates = new Set(fresh.map(({ sentDate }) => sentDate));
    return earlier.filter((entry) => resentDates.has(entry.sentDate) || isOverlapped(entry));
  }
  const overlapped = earlier.filter(isOverlapped);
  if (delivery.range === 'since-last-sync' || overlapped.length === 0) return overlapped;
  const hull = hullOf(fresh);
  const inWindow = earlier.filter((entry) => overlap(entry, hull));
  return [...new Set([...inWindow, ...thinnedOut(earlier, fresh)])];
}

/** Among a sensor's rows, those that were typed in and that the resend corrects. */
function correctedAmong(earlier: Entry[], fresh: Entry[], newest: Entry): Entry[] {
  const typed = earlier.filter(({ row }) => isPartlyByHand(row.series));
  if (typed.length === 0) return [];
  const isWhole = newest.delivery.range === 'whole-days';
  const corrections = isWhole ? fresh : fresh.filter(({ row }) => isPartlyByHand(row.series));
  const [alone, mixed] = partition(typed, ({ row }) => isByHand(row.series));
  // What a device has added to a bucket must not be lost, so that goes only if it is sent again.
  const isOverlapped = overlapsAnyOf(corrections);
  const isResent = (entry: Entry) =>
    isOverlapped(entry) && (isWhole || entry.grain === newest.grain);
  return [...resendTyped(alone, corrections, newest), ...mixed.filter(isResent)];
}

/** Sleep is a union, so a measured interval goes only where its source has sent all of that time again. */
function resendSleep(earlier: Entry[], fresh: Entry[], { delivery }: Entry): Entry[] {
  const familyOf = (entry: Entry) => `${entry.row.series.category === 'InBed'} ${sourceOf(entry)}`;
  const earlierByFamily = groupBy(earlier, familyOf);
  return Object.entries(groupBy(fresh, familyOf)).flatMap(([family, intervals]) => {
    const rivals = (earlierByFamily[family] ?? []).filter(overlapsAnyOf(intervals));
    if (delivery.range === 'whole-days') return rivals;
    const reachesOutside = overlapsAnyOf(gapsAround(intervals));
    return rivals.filter((entry) => isByHand(entry.row.series) || !reachesOutside(entry));
  });
}

/** All the time that none of the spans covers. */
function gapsAround(spans: Span[]): Span[] {
  const gaps: Span[] = [];
  let reach = -Infinity;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start > reach) gaps.push({ start: reach, end: start });
    reach = Math.max(reach, end);
  }
  return [...gaps, { start: reach, end: Infinity }];
}

const replacing = (replaced: Entry[]): Verdict => ({ replaced, lower: [] });

function resendMeasured(earlier: Entry[], fresh: Entry[], newest: Entry): Verdict {
  const { kind } = newest;
  const hull = hullOf(fresh);
  const nearby = earlier.filter((entry) => overlap(entry, hull));
  if (nearby.length === 0) return replacing([]);
  if (kind === 'sleep') return replacing(resendSleep(nearby, fresh, newest));
  if (kind === 'discrete') return replacing(rivalsOf(nearby, fresh).filter(overlapsAnyOf(fresh)));
  return resendTotals(nearby, fresh, newest);
}

/** `earlier` are the rows that count so far, and `fresh` those of one newer batch. */
export function settleResend(earlier: Entry[], fresh: Entry[]): Verdict {
  const [newest] = fresh;
  if (!newest || earlier.length === 0) return replacing([]);

  const { kind, row } = newest;
  const isFragment = kind !== 'discrete' && isPartOfBucket(newest);
  if (isFragment || kind === 'sleep') return resendMeasured(earlier, fresh, newest);
  if (isTypedIn(row.series.type, kind)) return replacing(resendTyped(earlier, fresh, newest));

  const corrected = correctedAmong(earlier, fresh, newest);
  const { replaced, lower } = resendMeasured(without(earlier, corrected), fresh, newest);
  return { replaced: corrected.concat(replaced), lower };
}
