// What is measured along a workout. Times are seconds from its start.
import { sumBy } from 'es-toolkit';
import { activeSeconds, type Span } from '../../derive/inside-workouts/spans.ts';
import { LONGEST_READING_SECONDS } from '../../query/measures/inside-sql.ts';

export interface TrackPoint {
  time: number;
  km: number;
  /** In metres. */
  elevation: number | null;
}

export interface HeartRate {
  time: number;
  bpm: number;
}

/** A reading with the time for which it stands. */
export type HeartRateSpan = Span & { bpm: number };

export function spansOf(rates: HeartRate[], end: number): HeartRateSpan[] {
  return rates.map(({ time, bpm }, index) => ({
    start: time,
    end: Math.min(rates[index + 1]?.time ?? end, time + LONGEST_READING_SECONDS),
    bpm,
  }));
}

/** Weighted by time, without the pauses. Undefined unless readings cover half of the span. */
export function meanHeartRate(
  rates: HeartRateSpan[],
  { start, end }: Span,
  pauses: Span[],
): number | undefined {
  const inside = rates.filter((rate) => rate.end > start && rate.start < end);
  const weight = (rate: Span) =>
    activeSeconds(Math.max(rate.start, start), Math.min(rate.end, end), pauses);
  const seconds = sumBy(inside, weight);
  const isCovered = seconds > 0 && 2 * seconds >= activeSeconds(start, end, pauses);
  return isCovered ? sumBy(inside, (rate) => rate.bpm * weight(rate)) / seconds : undefined;
}

/** The track where its time or distance first reaches `value`. Undefined outside the track. */
export function pointAt(
  track: TrackPoint[],
  key: 'time' | 'km',
  value: number,
): TrackPoint | undefined {
  const index = track.findIndex((point) => point[key] >= value);
  const after = track[index];
  const before = track[index - 1];
  if (!after || !before) return after?.[key] === value ? after : undefined;
  const share = (value - before[key]) / (after[key] - before[key]);
  const between = (from: number, to: number) => from + share * (to - from);
  return {
    time: between(before.time, after.time),
    km: between(before.km, after.km),
    elevation:
      before.elevation === null || after.elevation === null
        ? null
        : between(before.elevation, after.elevation),
  };
}
