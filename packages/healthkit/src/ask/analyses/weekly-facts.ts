// Reads the sleep sessions and the workouts that sleep regularity and training load are worked out from.
import * as z from 'zod';
import type { Session } from '../../analysis/baselines/load.ts';
import type { SleepSession } from '../../analysis/baselines/regularity.ts';
import { quoteText } from '../../db/quote.ts';
import { dateOfDay, dayOfDate } from '../../derive/local-time.ts';
import { ratingsSql, reserveSql } from '../../query/measures/inside-sql.ts';
import { WORKOUTS } from '../../query/measures/tables.ts';
import { ACTIVITY_FAMILIES } from '../../query/names.ts';
import type { Days, SeriesSource } from './source.ts';

const day = z.iso.date().transform(dayOfDate);
const figure = z.number().nullable();
const sleepSchema = z.array(z.tuple([day, z.boolean(), z.number(), z.number()]));
const sessionsSchema = z.array(z.tuple([day, z.number(), z.boolean(), figure, figure]));

const within = ([first, last]: Days) =>
  `date BETWEEN DATE '${dateOfDay(first)}' AND DATE '${dateOfDay(last)}'`;

export async function readSleep({ run }: SeriesSource, days: Days): Promise<SleepSession[]> {
  const sql = `SELECT date, is_nap, epoch(start_date), epoch(end_date) FROM sleep
    WHERE ${within(days)} AND start_date IS NOT NULL AND end_date IS NOT NULL`;
  const { rows } = await run(sql, { isWhole: true });
  return sleepSchema.parse(rows).map(([day, isNap, start, end]) => ({ day, isNap, start, end }));
}

/** A lift that both Apple Health and Hevy have takes Hevy's RPE by its date. */
const RPE_BY_DATE = `(SELECT date, avg(rpe) AS rpe FROM strength_sets WHERE set_type <> 'warmup' GROUP BY date)`;
const NO_RPE = '(SELECT NULL::DATE AS date, NULL::DOUBLE AS rpe)';

export async function readSessions({ run, facts }: SeriesSource, days: Days): Promise<Session[]> {
  const chosen = `(FROM workouts WHERE ${within(days)})`;
  const sql = `SELECT date, duration_min, type IN (${ACTIVITY_FAMILIES.Strength?.map(quoteText)}) AS is_lifting,
      coalesce(score, if(is_lifting, rpe, NULL)), (avg_heart_rate - nullif(resting, 0)) / (maximum - resting)
    FROM ${WORKOUTS.sql(facts)} LEFT JOIN ${ratingsSql(chosen)} USING (id)
    LEFT JOIN ${reserveSql(chosen, facts.maxHeartRate)} USING (id)
    LEFT JOIN ${facts.strength ? RPE_BY_DATE : NO_RPE} USING (date)
    WHERE ${within(days)} AND duration_min > 0`;
  const { rows } = await run(sql, { isWhole: true });
  return sessionsSchema.parse(rows).map(([day, minutes, isLifting, rating, reserve]) => ({
    day,
    minutes,
    isLifting,
    rating,
    reserve,
  }));
}
