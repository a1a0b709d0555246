// Sleep that came as totals, beside sleep that came as intervals.
import { omit, sortBy, sumBy } from 'es-toolkit';
import { MINUTE } from '../catalog/seconds.ts';
import type { SleepSummary } from '../formats/delivery.ts';
import { dateText, dayOfDate, type LocalTime } from './local-time.ts';
import { canBeNight } from './sleep-sessions.ts';
import { hullOf, overlap, type Span } from './span.ts';

/** A night or a nap. */
export interface Sleep {
  /** The date of waking. */
  date: string;
  /** A summary may have no times. */
  span: Span | undefined;
  /** Time asleep, or where that is unknown, in bed. */
  minutes: number;
  figures: Omit<SleepSummary, 'date' | 'start_s' | 'end_s'>;
}

/** Intervals that end this much before a summary does, or start after it, are part of its night. */
const MISSING_PART = 30 * MINUTE;

export function sleepOfSummary(summary: SleepSummary, time: LocalTime): Sleep {
  const { start_s: start, end_s: end } = summary;
  return {
    date: end === null ? summary.date : dateText(time.at(end)),
    span: start !== null && end !== null && start < end ? { start, end } : undefined,
    minutes: summary.asleep_min ?? summary.in_bed_min ?? 0,
    figures: omit(summary, ['date', 'start_s', 'end_s']),
  };
}

/** One without times stands for the night of its date. */
export function isSameSleep(a: Sleep, b: Sleep, time: LocalTime): boolean {
  if (a.span && b.span) return overlap(a.span, b.span);
  const span = a.span ?? b.span;
  return a.date === b.date && (!span || canBeNight(span, time));
}

const asleepIn = ({ figures }: Sleep): number => figures.asleep_min ?? 0;

/** A summary counts in place of others only if they know of no sleep, or hold a part of its night. */
function outweighs(summary: Sleep, rivals: Sleep[]): boolean {
  const known = sumBy(rivals, asleepIn);
  if (asleepIn(summary) <= known) return false;
  if (known === 0) return true;
  if (!summary.span) return false;
  const covered = hullOf(rivals.flatMap(({ span }) => span ?? []));
  const { start, end } = summary.span;
  return covered.start - start > MISSING_PART || end - covered.end > MISSING_PART;
}

/** Adds the summaries that tell of other sleep, or of more of it, than is known already. */
export function withSummaries(measured: Sleep[], summaries: SleepSummary[], time: LocalTime) {
  if (summaries.length === 0) return measured;
  const byDay = new Map<number, Sleep[]>();
  const add = (sleep: Sleep) => {
    const day = dayOfDate(sleep.date);
    byDay.set(day, [...(byDay.get(day) ?? []), sleep]);
  };
  measured.forEach(add);

  const bestFirst = sortBy(
    summaries.map((summary) => sleepOfSummary(summary, time)),
    [
      ({ figures }) => figures.core_min === null,
      (sleep) => -asleepIn(sleep),
      ({ minutes }) => -minutes,
    ],
  );
  const replaced = new Set<Sleep>();
  for (const summary of bestFirst) {
    const day = dayOfDate(summary.date);
    const nearby = [day - 1, day, day + 1].flatMap((near) => byDay.get(near) ?? []);
    const rivals = nearby.filter((one) => !replaced.has(one) && isSameSleep(one, summary, time));
    if (rivals.length > 0 && !outweighs(summary, rivals)) continue;
    for (const rival of rivals) replaced.add(rival);
    add(summary);
  }
  const kept = [...byDay.values()].flat().filter((sleep) => !replaced.has(sleep));
  return sortBy(kept, [({ date }) => date, ({ span }) => span?.start ?? 0]);
}
