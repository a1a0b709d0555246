// ECGs, lab results and medications, in the words of their records.
import { plural, Temporal } from '@vitals/core';
import { compact } from 'es-toolkit';
import * as z from 'zod';
import type { Row, Section } from '../../analysis/report/reply.ts';
import { numberRow, shortText, textRow } from '../../analysis/report/rows.ts';
import { periodSql } from '../../query/periods.ts';
import { type Draft, parsedRows } from './draft.ts';

const MOST_CLASSIFICATIONS = 12;
const MOST_LABS = 40;
const MOST_MEDICATIONS = 25;
/** Most people have blood drawn less often than a report's period is long. */
const LAB_YEARS = 2;
const DATE_LENGTHS = new Map([
  ['year', 'YYYY'.length],
  ['month', 'YYYY-MM'.length],
]);

const text = z.string().nullable();
const number = z.number().nullable();
const dated = { date: text, date_precision: text, status: text };
const ecgSchema = z.object({ classification: text, count: z.number(), latest: z.string() });
const medicationSchema = z.object({ ...dated, name: text, detail: text });
const labSchema = z.object({
  ...dated,
  test: text,
  comparator: text,
  value: number,
  value_text: text,
  unit: text,
  low: number,
  high: number,
  range_text: text,
  flag: text,
});
type Lab = z.output<typeof labSchema>;

function recordText({ date, date_precision }: Pick<Lab, 'date' | 'date_precision'>): string {
  if (!date) return 'record without a date';
  return `record of ${date.slice(0, DATE_LENGTHS.get(date_precision ?? ''))}`;
}

function newest<Item>(draft: Draft, items: Item[], most: number, measure: string): Item[] {
  if (items.length > most) {
    draft.note(`Only the newest ${most} are listed. Ask for ${measure} to see the others.`);
  }
  return items.slice(0, most);
}

export async function ecgs(draft: Draft): Promise<Section> {
  // The typed query is asked for its notes. It cannot count by classification.
  const { table } = await draft.ask({ measures: ['ecgs'], aggregate: 'count' });
  const basis = plural(Number(table.rows[0]?.[0] ?? 0), 'recording');
  const groups = await draft.select(
    ecgSchema,
    `SELECT classification, count(*) AS count, max(date) AS latest FROM ecgs
    WHERE ${periodSql('date', draft.period)} GROUP BY 1 ORDER BY latest DESC, 1`,
  );
  const listed = newest(draft, groups, MOST_CLASSIFICATIONS, 'ECGs');
  const rows = listed.map(({ classification, count, latest }) => ({
    ...numberRow(shortText(classification ?? 'Not classified'), count, 'count', basis),
    detail: `latest on ${latest}`,
  }));
  return draft.sectionOf('ecgs', rows);
}

function rangeText({ low, high, range_text }: Lab): string | undefined {
  if (range_text) return range_text;
  if (low === null) return high === null ? undefined : `up to ${high}`;
  return high === null ? `from ${low}` : `${low} to ${high}`;
}

function labRow(lab: Lab): Row {
  const { test, comparator, value, value_text, unit, flag, status } = lab;
  const range = rangeText(lab);
  const result = value === null ? value_text : compact([comparator, `${value}`, unit]).join(' ');
  const details = compact([
    flag && `lab's flag ${flag}`,
    status !== 'final' && status,
    range ? `lab's range ${range}` : 'no range given',
  ]);
  return {
    name: shortText(test ?? 'Unnamed test'),
    value: comparator ? null : value,
    unit: unit && shortText(unit),
    text: shortText(result ?? 'no result given'),
    detail: shortText(details.join('; ')),
    basis: recordText(lab),
  };
}

export async function labs(draft: Draft): Promise<Section> {
  const { from, to } = draft.period;
  const earlier = to.subtract({ years: LAB_YEARS });
  const isLonger = Temporal.PlainDate.compare(from, earlier) < 0;
  const start_date = (isLonger ? from : earlier).toString();
  draft.note(`This looks for the latest result of each test since ${start_date}.`);
  const query = { measures: ['lab_results'], start_date, limit: MOST_LABS + 1 };
  const { table } = await draft.ask({ ...query, aggregate: 'latest' });
  const listed = newest(draft, parsedRows(labSchema, table), MOST_LABS, 'lab results');
  return draft.sectionOf('lab_results', listed.map(labRow));
}

export async function medications(draft: Draft): Promise<Section> {
  // A prescription from before the period can still hold, and a period would drop undated ones.
  const { table } = await draft.ask({
    measures: ['medications'],
    aggregate: 'list',
    start_date: undefined,
    end_date: undefined,
    limit: MOST_MEDICATIONS + 1,
  });
  const all = parsedRows(medicationSchema, table);
  if (all.length > 0) draft.note('Medications are listed whatever their date.');
  const rows = newest(draft, all, MOST_MEDICATIONS, 'medications').map((record) => {
    const name = shortText(record.name ?? 'Unnamed medication');
    const row = textRow(name, shortText(record.status ?? 'no status given'), recordText(record));
    return record.detail ? { ...row, detail: shortText(record.detail) } : row;
  });
  return draft.sectionOf('clinical_records', rows);
}
