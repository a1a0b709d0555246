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
import type { QueryableDatabase } from '../ask/database.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type Figure, overviewFigures, overviewSql } from './overview-figures.ts';

const DEFAULT_DAYS = 7;

const valueSchema = z.number().nullable();
const rowSchema = z.tuple([valueSchema, z.number(), valueSchema, z.number()]);
const periodSchema = z.object({ start_date: z.string(), end_date: z.string() });
const comparisonSchema = z.object({
  area: z.string(),
  name: z.string(),
  unit: z.string(),
  value: valueSchema,
  days: z.number(),
  previous: valueSchema,
  previous_days: z.number(),
  change: valueSchema,
});

const datesOf = ({ from, to }: Period) => ({
  start_date: from.toString(),
  end_date: to.toString(),
});

/** It ends today at the latest: days to come would set part of a period against a whole one. */
function periodOf(start: string | undefined, end: string | undefined, today: string): Period {
  const to = Temporal.PlainDate.from(end && end < today ? end : today);
  const from = start ? Temporal.PlainDate.from(start) : to.subtract({ days: DEFAULT_DAYS - 1 });
  if (Temporal.PlainDate.compare(from, to) > 0) {
    throw new VitalsError('input', 'start_date is after end_date or today.');
  }
  return { from, to };
}

function comparisonOf(
  { area, name, unit }: Figure,
  row: unknown,
): z.output<typeof comparisonSchema> {
  const [value, days, previous, previous_days] = rowSchema.parse(row);
  const change = value === null || previous === null ? null : Number((value - previous).toFixed(2));
  return { area, name, unit, value, days, previous, previous_days, change };
}

export const getOverview = (database: QueryableDatabase, sandbox: Sandbox) =>
  defineTool({
    name: 'get_overview',
    title: 'Overview of a period',
    description:
      "A period's activity, sleep, heart and training figures from Apple Health against the period before, in one " +
      'call. Default: the last 7 days. Null means that nothing was recorded. It interprets ' +
      'nothing.',
    input: z.strictObject({ start_date: dateSchema.optional(), end_date: dateSchema.optional() }),
    output: z.object({
      period: periodSchema,
      previous_period: periodSchema,
      figures: z.array(comparisonSchema),
      notes: z.array(z.string()),
    }),
    annotations: READS_LOCAL_DATA,
    async handler({ start_date, end_date }, { signal }) {
      const { target, notesFor } = await database.state(signal);
      const period = periodOf(start_date, end_date, target.today);
      const before = periodBefore(period);
      const figures = overviewFigures(target.strengthPath !== undefined);
      const sql = overviewSql(figures, period, before);
      const { rows } = await sandbox.query(target, sql, signal);
      const notes = notesFor(sql, [period, before]);
      const endsToday = period.to.toString() === target.today;
      return {
        period: datesOf(period),
        previous_period: datesOf(before),
        figures: figures.map((figure, at) => comparisonOf(figure, rows[at])),
        notes: endsToday ? [...notes, 'Today is not over, which lowers the daily means.'] : notes,
      };
    },
  });
