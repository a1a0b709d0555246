import {
  dateSchema,
  defineTool,
  type Period,
  periodBefore,
  READS_LOCAL_DATA,
  Temporal,
  VitalsError,
} from '@vitals/core';
import { groupBy, round, uniq } from 'es-toolkit';
import { z } from 'zod';
import type { DatabaseState, QueryableDatabase } from '../ask/database.ts';
import { type OverviewFigure, overviewFigures } from './overview-figures.ts';

const DEFAULT_DAYS = 7;

const valueSchema = z.number().nullable();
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

interface Found {
  value: number | null;
  unit: string;
  days: number;
}

/** The figures of one period, by measure. Those with the same aggregate are one query. */
async function figuresIn(period: Period, figures: OverviewFigure[], state: DatabaseState) {
  const found = new Map<string, Found>();
  const notes = [];
  for (const group of Object.values(groupBy(figures, ({ aggregate }) => aggregate))) {
    const aggregate = group[0]?.aggregate;
    const measures = group.map(({ measure }) => measure);
    const { table, columns, coverage, caveats } = await state.run({
      measures,
      aggregate,
      ...datesOf(period),
    });
    notes.push(...caveats);
    for (const [at, measure] of measures.entries()) {
      const index = columns.findIndex((column) => column.measure === measure);
      const value = valueSchema.parse(table.rows[0]?.[index] ?? null);
      const days = coverage[at]?.used ?? 0;
      found.set(measure, {
        value: value && round(value, 2),
        unit: columns[index]?.unit ?? '',
        days,
      });
    }
  }
  return { found, notes };
}

function comparisonOf(
  { area, name }: OverviewFigure,
  now?: Found,
  before?: Found,
): z.output<typeof comparisonSchema> {
  const { value = null, unit = '', days = 0 } = now ?? {};
  const previous = before?.value ?? null;
  const change = value === null || previous === null ? null : round(value - previous, 2);
  return { area, name, unit, value, days, previous, previous_days: before?.days ?? 0, change };
}

export const getOverview = (database: QueryableDatabase) =>
  defineTool({
    name: 'get_overview',
    title: 'Overview of a period',
    description:
      "A period's activity, sleep, heart and training figures from Apple Health against the period before, in one " +
      'call. Default: the last 7 days. Null means that nothing is known. It interprets ' +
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
      const state = await database.state(signal);
      const period = periodOf(start_date, end_date, state.facts.today);
      const before = periodBefore(period);
      const figures = overviewFigures(state.facts);
      const now = await figuresIn(period, figures, state);
      const then = await figuresIn(before, figures, state);
      const isKnown = (measure: string) => typeof now.found.get(measure)?.value === 'number';
      const shown = figures.filter(
        ({ measure, inPlaceOf }) => !inPlaceOf || (isKnown(measure) && !isKnown(inPlaceOf)),
      );
      return {
        period: datesOf(period),
        previous_period: datesOf(before),
        figures: shown.map((figure) =>
          comparisonOf(figure, now.found.get(figure.measure), then.found.get(figure.measure)),
        ),
        notes: uniq([...now.notes, ...then.notes]),
      };
    },
  });
