// The two baselines that are about a week: sleep regularity and training load.

import { loadByDay, loadNote, loadUntil } from '../../analysis/baselines/load.ts';
import { historyDaysFor, weeklyBaseline } from '../../analysis/baselines/periods.ts';
import { FEWEST_PAIRS, regularityByDay } from '../../analysis/baselines/regularity.ts';
import type { Baseline, Load } from '../../analysis/baselines/reply.ts';
import { dateOfDay, dayOfDate } from '../../derive/local-time.ts';
import { workoutCoverage } from '../../query/measures/tables.ts';
import { DAYS_OF_A_WEEK } from '../../query/periods.ts';
import type { Days, SeriesSource } from './source.ts';
import { readSessions, readSleep } from './weekly-facts.ts';

export interface WeeklyAnswer {
  baseline: Baseline;
  load?: Load | undefined;
  notes: string[];
}

const ABOUT_REGULARITY =
  'sleep_regularity is 100 where each day has the same times of sleep as the day before, and 83 ' +
  'where they are always an hour apart. Naps count.';

const daysUntil = (day: number): Days => [
  day - historyDaysFor(DAYS_OF_A_WEEK) - DAYS_OF_A_WEEK,
  day,
];

async function sleepRegularity(source: SeriesSource, day: number): Promise<WeeklyAnswer> {
  const days = regularityByDay(await readSleep(source, daysUntil(day)));
  const weekly = {
    measure: 'sleep_regularity',
    unit: 'index',
    days,
    fewest: FEWEST_PAIRS,
    highest: 100,
  };
  return { baseline: weeklyBaseline(weekly, day), notes: [ABOUT_REGULARITY] };
}

/** Hevy's log goes on after an export, but a day without its cardio would pass for an easy one. */
async function lastDayOfAllTraining(source: SeriesSource, day: number): Promise<number> {
  const { health, strength } = source.facts;
  if (!health || !strength || dayOfDate(health.lastDate) >= day) return day;
  const sessions = await readSessions(source, daysUntil(day));
  return sessions.some(({ isLifting }) => !isLifting) ? dayOfDate(health.lastDate) : day;
}

const endNote = (day: number) =>
  `Training load goes up to the end of the Apple Health data, ${dateOfDay(day)}, since later cardio is unknown.`;

/** A day that is not over counts once it has a workout. Before that, it would pass for a day of rest. */
async function trainingLoad(source: SeriesSource, asked: number): Promise<WeeklyAnswer> {
  const day = await lastDayOfAllTraining(source, asked);
  const sessions = await readSessions(source, daysUntil(day));
  const isOver = !source.facts.unfinishedDays.includes(dateOfDay(day));
  const last = isOver || sessions.some((session) => session.day === day) ? day : day - 1;
  const covered = workoutCoverage(source.facts, []);
  const first = Math.max(daysUntil(day)[0], covered ? dayOfDate(covered.firstDate) : Infinity);
  const until = Math.min(last, covered ? dayOfDate(covered.lastDate) : -Infinity);
  const days = first <= until ? loadByDay(sessions, first, until) : [];
  const weekly = { measure: 'training_load', unit: 'min × effort', days, fewest: DAYS_OF_A_WEEK };
  return {
    baseline: weeklyBaseline(weekly, last),
    load: loadUntil(sessions, days, last),
    notes: [
      loadNote(sessions, last),
      ...(day < asked ? [endNote(day)] : []),
      ...(source.facts.strength?.notes ?? []),
    ],
  };
}

export const WEEKLY = new Map([
  ['sleep_regularity', sleepRegularity],
  ['training_load', trainingLoad],
]);
