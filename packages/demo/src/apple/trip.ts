// A week abroad, on which the person lives by the local clock.
import { minBy } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';
import { HOUR } from '../durations.ts';
import { cutAt } from './cut.ts';
import { atHour, type Day } from './day.ts';

const DESTINATIONS = [
  'Europe/Lisbon',
  'America/New_York',
  'Pacific/Honolulu',
  'Asia/Dubai',
  'Asia/Tokyo',
];
/** Far enough to show, and near enough to fly between two nights. */
const SECONDS_AWAY = 6 * HOUR;
const FIRST_DAYS_AGO = 75;
const LAST_DAYS_AGO = 69;
/** On the clock of the day after a flight: 20:00 of the evening before. */
const EVENING_BEFORE = -4;

/** The zone in which the person wakes on a date. */
export function zoneOnTrip(date: Temporal.PlainDate, lastDay: Temporal.PlainDate, home: string) {
  const last = Temporal.PlainDate.from(lastDay);
  const daysAgo = date.until(last).days;
  if (daysAgo > FIRST_DAYS_AGO || daysAgo < LAST_DAYS_AGO) return home;
  const offsetOf = (zone: string) => last.toZonedDateTime(zone).offsetNanoseconds / 1e9;
  const distanceTo = (zone: string) => Math.abs(offsetOf(zone) - offsetOf(home));
  return minBy(DESTINATIONS, (zone) => Math.abs(distanceTo(zone) - SECONDS_AWAY)) ?? home;
}

/** A day of flying east ends early. The routes are all near home, so workouts abroad have none. */
export function withFlights(life: Day[], home: string): Day[] {
  return life.flatMap((lived, index) => {
    const indoors = lived.workouts.map((workout) => ({ ...workout, place: undefined }));
    const day = lived.zone === home ? lived : { ...lived, workouts: indoors };
    const next = life[index + 1];
    if (!next || next.zone === day.zone) return day;
    return cutAt([day], atHour(next, EVENING_BEFORE));
  });
}
