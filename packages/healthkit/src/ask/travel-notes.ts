// Says when an answer rests on days that were spent in another time zone.
import { type Period, plural } from '@vitals/core';
import { clipped, type Run } from '../derive/day-runs.ts';
import { dateOfDay, type LocalTime } from '../derive/local-time.ts';
import { type Trip, tripsOf } from '../derive/travel.ts';
import { runOf } from './caveat-notes.ts';

const MOST_NAMED = 3;
const ALL_DAYS: Run = [-Infinity, Infinity];

function tripText({ zone, days: [first, last] }: Trip): string {
  if (first === last) return `${zone} on ${dateOfDay(first)}`;
  return `${zone} from ${dateOfDay(first)} to ${dateOfDay(last)}`;
}

/** Without periods, an answer may rest on any day. */
export function travelNotes(time: LocalTime, periods: Period[] | undefined): string[] {
  const asked = periods?.length ? periods.map(runOf) : [ALL_DAYS];
  const trips = tripsOf(time).filter(({ days }) => clipped(asked, days).length > 0);
  const [trip] = trips;
  if (!trip) return [];
  const [arrival, departure] = trip.days;
  if (asked.every(([first, last]) => arrival < first && last < departure)) {
    return [`Days and clock times are those of the time zone ${tripText(trip)}.`];
  }
  const named = trips.slice(-MOST_NAMED).map(tripText);
  if (trips.length > MOST_NAMED) named.push(plural(trips.length - MOST_NAMED, 'earlier stay'));
  return [
    `The ${periods?.length ? 'period' : 'data'} spans time zones, and days and clock times are ` +
      `local: ${named.join(', ')}, otherwise ${time.home}. A day of travel is not 24 hours long.`,
  ];
}
