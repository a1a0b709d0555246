// A measure as one figure a day, which is what baselines and patterns are worked out from.
import { partition } from 'es-toolkit';
import * as z from 'zod';
import { conversion, UNCHANGED } from '../catalog/units.ts';
import { dayOfDate } from '../derive/local-time.ts';
import type { RunSql } from '../sandbox/protocol.ts';
import { dailyAggregate } from './aggregates.ts';
import type { Measure } from './measures/measure.ts';
import { type Plan, partOf } from './plan.ts';
import type { Query } from './query.ts';
import { growsAllDay, unfinishedDaysOf } from './rules/unfinished.ts';
import { aggregated } from './sql/groups.ts';
import { withSharedRows } from './sql/shared-rows.ts';
import type { Context } from './validate/context.ts';
import { validate } from './validate/validate.ts';

export interface DayValue {
  /** In days since 1970. */
  day: number;
  value: number;
}

export type SeriesRequest = Pick<Query, 'start_date' | 'end_date' | 'activities' | 'exercises'> & {
  measure: Measure;
};

export interface Series {
  plan: Plan;
  measure: Measure;
  /** Of the values. With `clock`, they are minutes from the midnight of their date. */
  unit: string;
  /** In order of time. A day without a figure is missing. */
  days: DayValue[];
  /** Figures of days that are not over. */
  unfinished: DayValue[];
}

const rowsSchema = z.array(z.tuple([z.iso.date(), z.number()]));

/** A morning's mean of these is mostly of the night, and so unlike a whole day's. */
const READ_ALL_DAY = ['HeartRate', 'PhysicalEffort', 'EnvironmentalAudioExposure', 'BloodGlucose'];

export async function readSeries(
  { measure, ...choice }: SeriesRequest,
  context: Context,
  run: RunSql,
): Promise<Series> {
  const aggregate = dailyAggregate(measure);
  const plan = validate(
    { ...choice, measures: [measure.name], aggregate, group_by: 'day' },
    context,
  );
  const [figure] = plan.figures;
  const { sql, columns } = aggregated(partOf(plan, figure, plan.sides[0]), 1);
  const stored = columns[0]?.sql;
  const select = `SELECT key, ${stored} FROM ${sql} WHERE isfinite(${stored}) ORDER BY key`;
  const { rows } = await run(withSharedRows(plan, select), { isWhole: true });

  const { scale, shift } = conversion(measure.unit, figure.unit) ?? UNCHANGED;
  const all = rowsSchema
    .parse(rows)
    .map(([date, value]) => ({ day: dayOfDate(date), value: value * scale + shift }));
  const needsWholeDay = growsAllDay(measure) || READ_ALL_DAY.includes(measure.name);
  const notOver = needsWholeDay ? unfinishedDaysOf(measure, plan.facts).map(dayOfDate) : [];
  const [unfinished, days] = partition(all, ({ day }) => notOver.includes(day));
  return { plan, measure, unit: figure.unit, days, unfinished };
}
