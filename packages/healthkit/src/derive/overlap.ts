// Keeps what two sources saw from counting twice. There are two ways. A sample counts for the part
// of its span that no higher source covers. A total, which says how much but not when, counts for
// what it has beyond the higher sources in its span.
import { round, sumBy } from 'es-toolkit';
import { DAY, MINUTE } from '../catalog/seconds.ts';
import { NON_OCCURRENCES } from '../catalog/types.ts';
import { Coverage } from './coverage.ts';
import { Ledger } from './ledger.ts';
import type { LocalTime } from './local-time.ts';
import { extentOf, type Span } from './span.ts';
import { SHORTEST_TOTAL, type Track } from './tracks.ts';

export type WriteReading = (track: Track, value: number, start: number, end: number) => void;

/** A day's share of the samples that span many days. */
export interface Share extends Span {
  track: Track;
  amount: number;
}

/** A longer sample is no measurement of any one day. */
const LONGEST_DAY_TOTAL = 2 * DAY;
/** Differences of long sums leave dust in the digits below this one. */
const EXCESS_DIGITS = 6;

const excessOf = (amount: number, counted: number) =>
  counted === 0 ? amount : round(amount - counted, EXCESS_DIGITS);

/** Settles the samples of one type and unit. They come by track, highest first, and then by start. */
export class OverlapSettler {
  private readonly coverage = new Coverage();
  private readonly ledgers = new Map<Track, Ledger>();
  private readonly events = new Set<string>();
  /** By track and day. */
  private readonly shares = new Map<Track, Map<number, Share>>();
  /** For each bucket, what the higher layers have that no entry has been set against yet. */
  private readonly unmatched = new Map<string, number>();
  private track: Track | undefined;
  /** The last bucket of this track, and how much of it is counted already. */
  private bucket = { start: Number.NaN, counted: 0 };

  // The sample that is being cut into parts.
  private value = 0;
  private length = 0;

  constructor(
    private readonly time: LocalTime,
    private readonly write: WriteReading,
  ) {}

  add(track: Track, value: number, start: number, end: number): void {
    if (track !== this.track) {
      this.coverage.nextSource();
      this.bucket = { start: Number.NaN, counted: 0 };
      this.track = track;
    }
    if (track.kind === 'cumulative') this.addCumulative(track, value, start, end);
    else if (track.kind === 'dietary') this.addDietary(track, value, start, end);
    else if (track.kind === 'timed') this.addTimed(track, start, end);
    else if (track.kind === 'counted') this.addEvent(track, start, end);
    else this.addMeasurement(track, value, start, end);
  }

  /** Writes the shares of samples that span many days, which give way to all others. */
  finish(): Share[] {
    const written: Share[] = [];
    for (const [track, byDay] of this.shares) {
      for (const share of byDay.values()) {
        const amount = excessOf(share.amount, this.countedByOthers(track, share));
        if (amount <= 0) continue;
        this.record(track, amount, share.start, share.end);
        written.push({ ...share, amount });
      }
    }
    return written;
  }

  private addCumulative(track: Track, value: number, start: number, end: number): void {
    if (track.grain !== 'sample') {
      const amount = this.beyondBucket(track, value, start, end);
      if (amount !== undefined) this.writeByDay(amount, start, end);
    } else if (end - start < SHORTEST_TOTAL) {
      this.writeUncovered(value, start, end);
    } else if (end - start <= LONGEST_DAY_TOTAL) {
      const counted = this.countedByOthers(track, { start, end });
      const amount = excessOf(value, counted);
      if (amount > 0 || counted === 0) this.writeByDay(amount, start, end);
      this.coverage.claim(start, end);
    } else {
      this.spread(track, value, start, end);
    }
  }

  /** Two food apps log different things. Only a second exporter of the same entries is a repeat. */
  private addDietary(track: Track, value: number, start: number, end: number): void {
    const amount = track.layer === 0 ? value : this.beyondHigherLayers(track, value, start, end);
    if (amount !== undefined) this.writeByDay(amount, start, end);
  }

  private addTimed(track: Track, start: number, end: number): void {
    const minutes = (end - start) / MINUTE;
    if (track.grain === 'sample' || track.grain === 'minute') {
      this.writeUncovered(minutes, start, end);
      return;
    }
    const amount = this.beyondBucket(track, minutes, start, end);
    if (amount !== undefined) this.writeByDay(amount, start, start + Math.round(amount * MINUTE));
  }

  /** An hour stood or an alert that two sources saw is one event. */
  private addEvent(track: Track, start: number, end: number): void {
    const weight = NON_OCCURRENCES.includes(track.category ?? '') ? 0 : 1;
    const isAlone = track.layer === 0 || weight === 0;
    if (!isAlone && this.beyondHigherLayers(track, weight, start, end) === undefined) return;
    // The events of a bucket have made-up times, which must not be taken for those of real ones.
    const key = `${track.category} ${start} ${track.grain === 'hour' || track.grain === 'day'}`;
    if (this.events.has(key)) return;
    this.events.add(key);
    this.write(track, Number.NaN, start, end);
    this.note(track, start, start, weight);
  }

  private addMeasurement(track: Track, value: number, start: number, end: number): void {
    if (track.layer > 0) {
      const extent = extentOf(track.grain, start, end, this.time);
      if (this.countedBy((other) => other.layer < track.layer, extent) > 0) return;
    }
    this.write(track, value, start, end);
    this.note(track, start, start, 1);
  }

  /** What a bucket has beyond all that is counted in it. Two devices' figures give the higher. */
  private beyondBucket(track: Track, amount: number, start: number, end: number) {
    const extent = extentOf(track.grain, start, end, this.time);
    if (extent.start !== this.bucket.start) {
      this.bucket = { start: extent.start, counted: this.countedByOthers(track, extent) };
    }
    const { counted } = this.bucket;
    const excess = excessOf(amount, counted);
    this.bucket.counted = Math.max(counted, amount);
    return excess > 0 || counted === 0 ? excess : undefined;
  }

  /** What is left of an entry once those of the export and of preferred apps are set against it. */
  private beyondHigherLayers(track: Track, amount: number, start: number, end: number) {
    const extent = extentOf(track.grain, start, end, this.time);
    // The food of two apps adds up, so it is set against the higher layers together.
    const owner = track.kind === 'dietary' ? `${track.layer} ${track.grain}` : track.id;
    const key = `${owner} ${extent.start}`;
    const counted =
      this.unmatched.get(key) ?? this.countedBy((other) => other.layer < track.layer, extent);
    const excess = excessOf(amount, counted);
    this.unmatched.set(key, Math.max(-excess, 0));
    return excess > 0 || counted === 0 ? excess : undefined;
  }

  private countedByOthers(track: Track, span: Span): number {
    return this.countedBy((other) => other !== track, span);
  }

  private countedBy(isWanted: (track: Track) => boolean, span: Span): number {
    const wanted = [...this.ledgers].filter(([track]) => isWanted(track));
    const amount = sumBy(wanted, ([, ledger]) => ledger.amountIn(span));
    return round(amount, EXCESS_DIGITS);
  }

  /** However many such samples there are, a track gets one share a day. */
  private spread(track: Track, value: number, start: number, end: number): void {
    const byDay = this.shares.get(track) ?? new Map<number, Share>();
    this.shares.set(track, byDay);
    for (let from = start; from < end; ) {
      const midnight = this.time.nextDay(from);
      const until = Math.min(end, midnight);
      const share = byDay.get(midnight) ?? { track, amount: 0, start: from, end: until };
      share.amount += (value * (until - from)) / (end - start);
      share.end = Math.max(share.end, until);
      byDay.set(midnight, share);
      from = until;
    }
  }

  private writeUncovered(value: number, start: number, end: number): void {
    this.value = value;
    this.length = end - start;
    this.coverage.offer(start, end, this.writePart);
  }

  private writeByDay(value: number, start: number, end: number): void {
    this.value = value;
    this.length = end - start;
    this.writePart(start, end);
  }

  /** Writes the share of the current sample that falls in a part of its span, day by day. */
  private readonly writePart = (from: number, until: number): void => {
    const { track, value, length } = this;
    if (!track) return;
    let start = from;
    do {
      const end = Math.min(until, this.time.nextDay(start));
      const share = end - start === length ? value : (value * (end - start)) / length;
      this.record(track, track.kind === 'timed' ? (end - start) / MINUTE : share, start, end);
      start = end;
    } while (start < until);
  };

  private record(track: Track, amount: number, start: number, end: number): void {
    this.write(track, amount, start, end);
    this.note(track, start, end, amount);
  }

  private note(track: Track, start: number, end: number, amount: number): void {
    if (!track.meetsTotals) return;
    const ledger = this.ledgers.get(track) ?? new Ledger();
    this.ledgers.set(track, ledger);
    ledger.add(start, end, amount);
  }
}
