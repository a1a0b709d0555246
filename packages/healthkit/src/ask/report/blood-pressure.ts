// Home blood pressure, from whole pairs. Typed queries know only its halves.
import { plural } from '@vitals/core';
import * as z from 'zod';
import type { Row, Section } from '../../analysis/report/reply.ts';
import { textRow } from '../../analysis/report/rows.ts';
import { isPossibleSql } from '../../query/measures/types.ts';
import { periodSql } from '../../query/periods.ts';
import { chartFor } from './charts.ts';
import type { Draft } from './draft.ts';

const HALVES = { BloodPressureSystolic: 'Systolic', BloodPressureDiastolic: 'Diastolic' };
const MEANS = {
  'Mean of all readings': 'time IS NOT NULL',
  'Morning mean (04:00 to 12:00)': 'hour(time) BETWEEN 4 AND 11',
  'Evening mean (18:00 to 24:00)': 'hour(time) >= 18',
};
const METHOD =
  'These are plain means of the pairs in Health. No first day or first reading is dropped, ' +
  "so they follow no guideline's protocol.";

const pair = { systolic: z.number(), diastolic: z.number() };
const meanSchema = z.object({ ...pair, readings: z.number(), days: z.number() });
const readingSchema = z.object({ ...pair, date: z.string() });

const pairText = ({ systolic, diastolic }: { systolic: number; diastolic: number }) =>
  `${Math.round(systolic)}/${Math.round(diastolic)} mmHg`;

const pairsSql = ({ period }: Draft, test: string) =>
  `FROM blood_pressure WHERE ${periodSql('date', period)} AND ${test}
    AND ${isPossibleSql('BloodPressureSystolic', 'systolic')}
    AND ${isPossibleSql('BloodPressureDiastolic', 'diastolic')}`;

async function meanRow(draft: Draft, name: string, test: string, noun = 'reading') {
  const [mean] = await draft.select(
    meanSchema,
    `SELECT avg(systolic) AS systolic, avg(diastolic) AS diastolic, count(*) AS readings,
      count(DISTINCT date) AS days ${pairsSql(draft, test)} HAVING count(*) > 0`,
  );
  if (!mean) return undefined;
  const basis = `${plural(mean.readings, noun)} on ${plural(mean.days, 'day')}`;
  return textRow(name, pairText(mean), basis);
}

async function readingRow(draft: Draft, name: string, order: string) {
  const [reading] = await draft.select(
    readingSchema,
    `SELECT systolic, diastolic, date ${pairsSql(draft, 'time IS NOT NULL')}
    ORDER BY ${order}, time DESC, systolic, diastolic LIMIT 1`,
  );
  if (!reading) return undefined;
  return { ...textRow(name, pairText(reading), '1 reading'), detail: `on ${reading.date}` };
}

export async function bloodPressure(draft: Draft): Promise<Section> {
  const halves = await draft.ask({ measures: Object.keys(HALVES), aggregate: 'count' });
  const rows: (Row | undefined)[] = [];
  for (const [name, test] of Object.entries(MEANS)) rows.push(await meanRow(draft, name, test));
  rows.push(
    await meanRow(draft, "Mean of an app's daily means", 'time IS NULL', 'mean'),
    await readingRow(draft, 'Highest systolic', 'systolic DESC'),
    await readingRow(draft, 'Lowest systolic', 'systolic'),
    await readingRow(draft, 'Latest', 'time DESC'),
  );
  if (!rows.some(Boolean)) {
    const hasHalves = halves.coverage.some(({ matched }) => matched > 0);
    if (hasHalves) draft.note('There are systolic or diastolic values, but no whole pair.');
    return draft.section([]);
  }
  draft.note(METHOD);
  const series = HALVES;
  const chart = await chartFor(draft, { title: 'Mean', kind: 'line', aggregate: 'mean', series });
  return draft.section(rows, chart);
}
