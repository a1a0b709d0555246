// Glucose: shares of time for a sensor, and counts for single readings, which say nothing of time.
import { plural } from '@vitals/core';
import * as z from 'zod';
import type { Row, Section } from '../../analysis/report/reply.ts';
import { amountText, numberRow, numberText } from '../../analysis/report/rows.ts';
import { convert } from '../../catalog/units.ts';
import { dayCount } from '../../query/periods.ts';
import { chartFor } from './charts.ts';
import type { Draft } from './draft.ts';
import { glucoseSql, LONGEST_STEP_MIN, RANGES, SHORTEST_RUN } from './glucose-sql.ts';

const UNIT = 'mg/dL';
const MINUTES_OF_A_DAY = 1440;
/** What the consensus asks for, before shares of time stand for a person's usual ones. */
const ENOUGH = { days: 14, share: 0.7 };

const SENSOR_METHOD =
  `Sensor data is ${SHORTEST_RUN} or more readings in a row, at most ${LONGEST_STEP_MIN} minutes ` +
  'apart. Each is weighted by the time until the next, and gaps are left out. The ranges are ' +
  'those of the international consensus (Battelino 2019).';
const LITTLE_DATA = `That consensus asks for ${ENOUGH.days} days with ${100 * ENOUGH.share}% of the time covered, which this data does not reach.`;

const summarySchema = z.object({
  kind: z.enum(['sensor', 'single', 'mean']),
  readings: z.number(),
  days: z.number(),
  /** Minutes for a sensor, and otherwise the count. */
  weight: z.number(),
  mean: z.number(),
  lowest: z.number(),
  highest: z.number(),
  in_ranges: z.array(z.number()),
});
type Summary = z.output<typeof summarySchema>;

const basisOf = ({ kind, readings, days }: Summary) =>
  `${plural(readings, kind === 'mean' ? 'mean' : 'reading')} on ${plural(days, 'day')}`;

function meanRow(name: string, summary: Summary): Row {
  const { mean, lowest, highest } = summary;
  const inMmol = convert(mean, UNIT, 'mmol/L');
  const range = `from ${numberText(lowest, UNIT)} to ${amountText(highest, UNIT)}`;
  const detail = inMmol ? `(${amountText(inMmol, 'mmol/L')}), ${range}` : range;
  return { ...numberRow(name, mean, UNIT, basisOf(summary)), detail };
}

function shareRow(name: string, share: number, whole: string, basis: string): Row {
  const row = { ...numberRow(name, 100 * share, '%', basis), detail: `of ${whole}` };
  // One short low in three months must not read as none.
  return share > 0 && row.text === '0%' ? { ...row, text: 'under 0.1%' } : row;
}

function sensorRows(draft: Draft, summary: Summary): Row[] {
  const { weight, days, in_ranges } = summary;
  const basis = basisOf(summary);
  const daysCovered = weight / MINUTES_OF_A_DAY;
  draft.note(SENSOR_METHOD);
  if (days < ENOUGH.days || daysCovered / days < ENOUGH.share) draft.note(LITTLE_DATA);
  const shares = RANGES.map(({ name }, at) =>
    shareRow(name, (in_ranges[at] ?? 0) / weight, "the sensor's time", basis),
  );
  const covered = daysCovered / dayCount(draft.period);
  return [
    meanRow('Sensor mean', summary),
    shareRow('Time with sensor data', covered, 'the period', basis),
    ...shares,
  ];
}

function singleRows(draft: Draft, summary: Summary): Row[] {
  draft.note('Single readings, such as finger sticks, are counted. They give no time in range.');
  const counts = RANGES.map(({ name }, at) => {
    const count = summary.in_ranges[at] ?? 0;
    return { ...numberRow(name, count, 'count', basisOf(summary)), text: plural(count, 'reading') };
  });
  return [meanRow('Mean of single readings', summary), ...counts];
}

function rowsOf(draft: Draft, summary: Summary): Row[] {
  if (summary.kind === 'sensor') return sensorRows(draft, summary);
  if (summary.kind === 'single') return singleRows(draft, summary);
  draft.note("An app's means of hours or days hide highs and lows, so they give no time in range.");
  return [meanRow("Mean of an app's means", summary)];
}

export async function glucose(draft: Draft): Promise<Section> {
  // The typed query is asked for its notes, such as when the last reading was.
  await draft.ask({ measures: ['BloodGlucose'], aggregate: 'count' });
  const summaries = await draft.select(summarySchema, glucoseSql(draft.period));
  const rows = summaries.flatMap((summary) => rowsOf(draft, summary));
  const [title, series] = ['Mean of all readings', { BloodGlucose: 'Glucose' }];
  const chart = await chartFor(draft, { title, kind: 'line', aggregate: 'mean', series });
  return draft.section(rows, chart);
}
