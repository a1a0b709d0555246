// What the table `days` needs to know of all parts at once.
import { maxBy } from 'es-toolkit';
import { clipped, joined, type Run, runsOf } from '../../derive/day-runs.ts';
import type { DayFacts } from '../../derive/joined/days.ts';
import { dayOfDate, type LocalTime } from '../../derive/local-time.ts';
import { tripsOf } from '../../derive/travel.ts';
import { SEQUENCE_PER_MS } from '../../formats/sequence.ts';
import type { DeliveredSource } from '../deliveries/deliveries.ts';
import type { ExportPart } from './parts.ts';

const NO_DAYS: Run = [0, -1];

/** The days that deliveries have added to since the export, and that had ended by the last one. */
function completeByDeliveries(sources: DeliveredSource[], madeAt: number, time: LocalTime): Run[] {
  const secondsOf = ({ sequence }: { sequence: number }) =>
    Math.floor(sequence / SEQUENCE_PER_MS / 1000);
  const chunks = sources.flatMap(({ chunks }) => chunks).filter((one) => secondsOf(one) >= madeAt);
  const newest = maxBy(chunks, secondsOf);
  if (!newest) return [];
  return clipped(runsOf(chunks.map(({ day }) => day)), [
    -Infinity,
    time.dayOf(secondsOf(newest)) - 1,
  ]);
}

export function dayFactsOf(
  { first_date, last_date }: { first_date: string | null; last_date: string | null },
  exported: ExportPart | undefined,
  delivered: DeliveredSource[],
  time: LocalTime,
): DayFacts {
  const firstOfExport = exported?.summary.first_date;
  const ofExport: Run = firstOfExport
    ? [dayOfDate(firstOfExport), exported.unfinishedFrom - 1]
    : NO_DAYS;
  const byDeliveries = completeByDeliveries(delivered, exported?.madeAt ?? 0, time);
  return {
    all: first_date && last_date ? [dayOfDate(first_date), dayOfDate(last_date)] : NO_DAYS,
    home: time.home,
    trips: tripsOf(time),
    complete: joined([ofExport, ...byDeliveries]),
    ofExport,
  };
}
