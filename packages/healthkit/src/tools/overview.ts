import {
  dateSchema,
  defineTool,
  type Period,
  periodBefore,
  READS_LOCAL_DATA,
  Temporal,
  VitalsError,
} from '@vitals/core';
import { z } from 'zod';
import type { Source } from '../ask/snapshot.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';

/** Area, name, unit, the figure, and its rows. */
type Figure = [string, string, string, string, string];

const daily = (area: string, name: string, unit: string, type: string): Figure => [
  area,
  name,
  unit,
  'avg(value)',
  `daily WHERE type = '${type}'`,
];

function figures(hasStrength: boolean): Figure[] {
  const hevyOnly = hasStrength
    ? 'UNION ALL SELECT date, duration_min FROM strength_workouts WHERE NOT in_apple_health'
    : '';
  const sessions = `(SELECT date, duration_min FROM workouts ${hevyOnly})`;
  const lifted: Figure = ['training', 'volume lifted', 'kg', 'sum(volume_kg)', 'strength_workouts'];
  return [
    daily('activity', 'steps a day', 'count', 'StepCount'),
    daily('activity', 'active energy a day', 'kcal', 'ActiveEnergyBurned'),
    daily('activity', 'exercise a day', 'min', 'AppleExerciseTime'),
    [
      'sleep',
      'asleep a night',
      'hr',
      'avg(asleep_min) / 60',
      'sleep WHERE NOT is_nap AND asleep_min IS NOT NULL',
    ],
    [
      'sleep',
      'deep sleep a night',
      'min',
      'avg(deep_min)',
      'sleep WHERE NOT is_nap AND deep_min IS NOT NULL',
    ],
    daily('heart', 'resting heart rate', 'count/min', 'RestingHeartRate'),
    daily('heart', 'heart rate variability', 'ms', 'HeartRateVariabilitySDNN'),
    ['training', 'workouts', 'count', 'nullif(count(*), 0)', sessions],
    ['training', 'time in workouts', 'min', 'sum(duration_min)', sessions],
    ...(hasStrength ? [lifted] : []),
  ];
}

const maybe = z.number().nullable();
const rowSchema = z.tuple([maybe, z.number(), maybe, z.number()]);
const periodSchema = z.object({ start_date: z.string(), end_date: z.string() });

export const getOverview = (source: Source, sandbox: Sandbox) =>
  defineTool({
    name: 'get_overview',
    title: 'Overview of a period',
    description:
      "A period's activity, sleep, heart and training figures against the period before, in one call. " +
      'Default: the last 7 days. Null means that nothing was recorded. It interprets nothing.',
    input: z.strictObject({ start_date: dateSchema.optional(), end_date: dateSchema.optional() }),
    output: z.object({
      period: periodSchema,
      previous_period: periodSchema,
      figures: z.array(
        z.object({
          area: z.string(),
          name: z.string(),
          unit: z.string(),
          value: maybe,
          days: z.number(),
          previous: maybe,
          previous_days: z.number(),
          change: maybe,
        }),
      ),
      notes: z.array(z.string()),
    }),
    annotations: READS_LOCAL_DATA,
    async handler({ start_date, end_date }, { signal }) {
      const { target, notes } = await source(signal);
      // Days still to come would set part of a period against a whole one.
      const to = Temporal.PlainDate.from(
        end_date && end_date < target.today ? end_date : target.today,
      );
      const period = {
        from: start_date ? Temporal.PlainDate.from(start_date) : to.subtract({ days: 6 }),
        to,
      };
      if (Temporal.PlainDate.compare(period.from, to) > 0)
        throw new VitalsError('input', 'start_date is after end_date or today.');
      const before = periodBefore(period);
      const wanted = figures(target.strengthPath !== undefined);
      const within = (figure: string, rows: string, { from, to: until }: Period) =>
        `(SELECT round(${figure}, 2), count(DISTINCT date) FROM (FROM ${rows}) WHERE date BETWEEN '${from}' AND '${until}')`;
      const sql = wanted.map(
        ([, , , figure, rows]) =>
          `FROM ${within(figure, rows, period)}, ${within(figure, rows, before)}`,
      );
      const { rows } = await sandbox.query(target, sql.join(' UNION ALL '), signal);
      const dates = ({ from, to: until }: Period) => ({
        start_date: from.toString(),
        end_date: until.toString(),
      });
      return {
        period: dates(period),
        previous_period: dates(before),
        figures: wanted.map(([area, name, unit], at) => {
          const [value, days, previous, previous_days] = rowSchema.parse(rows[at]);
          const change =
            value === null || previous === null ? null : Number((value - previous).toFixed(2));
          return { area, name, unit, value, days, previous, previous_days, change };
        }),
        notes: [
          ...notes,
          ...(to.toString() === target.today
            ? ['Today is not over, which lowers the daily means.']
            : []),
        ],
      };
    },
  });
