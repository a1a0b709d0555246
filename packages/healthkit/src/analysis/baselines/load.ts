// Training load as minutes times effort (Foster and others, 2001), which puts cardio and lifting on one scale.

import { plural } from '@vitals/core';
import { clamp, countBy, range, round, sumBy } from 'es-toolkit';
import { DAYS_OF_A_WEEK } from '../../query/periods.ts';
import type { DayValue } from '../../query/series.ts';
import { meanUntil } from './periods.ts';
import type { Load } from './reply.ts';

export interface Session {
  day: number;
  minutes: number;
  isLifting: boolean;
  /** From 1 to 10: the person's or Apple's effort, or else the mean RPE in Hevy. */
  rating: number | null;
  /** The mean heart rate, as a share of the way from rest to the maximum. */
  reserve: number | null;
}

const LONG_DAYS = 28;
const HIGHEST_EFFORT = 10;
const ASSUMED_EFFORT = 5;
/** Hevy's timer is often left running. */
const LONGEST_LIFTING_MINUTES = 180;

/** The heart rate says little about lifting. */
function effortOf({ rating, reserve, isLifting }: Session) {
  if (rating !== null) return { effort: rating, basis: 'rated' };
  if (reserve === null || isLifting) return { effort: ASSUMED_EFFORT, basis: 'assumed' };
  return { effort: clamp(HIGHEST_EFFORT * reserve, 1, HIGHEST_EFFORT), basis: 'heart rate' };
}

function loadOf(session: Session): number {
  const longest = session.isLifting ? LONGEST_LIFTING_MINUTES : Infinity;
  return Math.min(session.minutes, longest) * effortOf(session).effort;
}

/** Each day from `first` to `last`. A day of rest is zero. */
export function loadByDay(sessions: Session[], first: number, last: number): DayValue[] {
  return range(first, last + 1).map((day) => ({
    day,
    value: sumBy(
      sessions.filter((session) => session.day === day),
      loadOf,
    ),
  }));
}

/** Undefined where the data covers less than a week. */
export function loadUntil(sessions: Session[], days: DayValue[], last: number): Load | undefined {
  const week = meanUntil(days, last, DAYS_OF_A_WEEK, DAYS_OF_A_WEEK);
  if (week === undefined) return undefined;
  const long = meanUntil(days, last, LONG_DAYS, LONG_DAYS);
  const lifts = sessions.filter(
    ({ day, isLifting }) => isLifting && day <= last && day > last - DAYS_OF_A_WEEK,
  );
  const lifting = sumBy(lifts, loadOf) / DAYS_OF_A_WEEK;
  return {
    last_7_days: round(week),
    last_28_days: long === undefined ? null : round(long),
    change_percent: long ? round(100 * (week / long - 1)) : null,
    cardio_7_days: round(Math.max(week - lifting, 0)),
    lifting_7_days: round(lifting),
  };
}

export function loadNote(sessions: Session[], last: number): string {
  const recent = sessions.filter(({ day }) => day <= last && day > last - LONG_DAYS);
  const counts = countBy(recent, (session) => effortOf(session).basis);
  const { rated = 0, assumed = 0, 'heart rate': byHeartRate = 0 } = counts;
  return (
    `Training load is minutes times an effort from 1 to ${HIGHEST_EFFORT}, as a daily mean. Of the ` +
    `${plural(recent.length, 'workout')} in ${LONG_DAYS} days, the effort was rated for ${rated}, taken from the ` +
    `heart rate for ${byHeartRate}, and assumed to be ${ASSUMED_EFFORT} for ${assumed}.`
  );
}
