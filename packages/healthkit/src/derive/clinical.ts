// Fills the tables of ECGs, lab results, other clinical records and the profile. Only exports have them.
import { dateSchema } from '@vitals/core';
import { partition, round, uniqBy } from 'es-toolkit';
import { nameWithSpecimen } from '../catalog/urine-tests.ts';
import { type Connection, hasTable, insertRows, select } from '../db/duckdb.ts';
import type { Findings } from '../formats/findings.ts';
import {
  ENTERED_IN_ERROR,
  LAB_KIND,
  type RecordedClinical,
  recordedClinicalSchema,
  recordedEcgSchema,
} from '../formats/recorded-clinical.ts';
import { parseInstant } from '../formats/values.ts';
import { dateText, type LocalTime, timestampText } from './local-time.ts';

const IN_UTC = /T.*(Z|[+-]00:?00)$/;
/** How a system that must give a time writes a bare date. */
const AT_MIDNIGHT = /T00:00:00(\.0+)?[Z+-]/;
const PRECISIONS = ['year', 'month', 'day'];

const isStored = (connection: Connection, recorded: string, table: string) =>
  hasTable(connection, `${recorded}.stored.${table}`);

export async function deriveEcgs(connection: Connection, recorded: string, time: LocalTime) {
  const sql = `FROM ${recorded}.stored.ecgs ORDER BY recorded_s, samples DESC NULLS LAST, id`;
  const stored = await select(connection, sql, recordedEcgSchema);
  // Of two files of one recording, the one with the longer trace counts.
  const rows = uniqBy(stored, ({ recorded_s }) => recorded_s).map((ecg) => {
    const { recorded_s, samples, sample_rate_hz } = ecg;
    return {
      ...ecg,
      date: dateText(time.at(recorded_s)),
      recorded_at: timestampText(time.at(recorded_s)),
      duration_s: samples && sample_rate_hz && round(samples / sample_rate_hz, 1),
    };
  });
  await insertRows(connection, ['main', 'ecgs'], rows);
  await insertRows(connection, ['derived', 'ecg_ids'], rows);
  // A view, since the voltages are millions and need no rule.
  await connection.run(
    `CREATE OR REPLACE VIEW derived.ecg_voltages AS FROM ${recorded}.stored.ecg_samples`,
  );
}

/** A time in UTC says nothing of the clinic's clock, so it takes the person's. Others stay as written. */
function dateFieldsOf(written: string | null, time: LocalTime) {
  const text = written ?? '';
  const instant = IN_UTC.test(text) && !AT_MIDNIGHT.test(text) ? parseInstant(text) : Number.NaN;
  const local = Number.isNaN(instant) ? text.slice(0, 10) : dateText(time.at(instant));
  const parts = local.split('-');
  const date = dateSchema.safeParse([...parts, '01', '01'].slice(0, 3).join('-')).data;
  return { date: date ?? null, date_precision: (date && PRECISIONS[parts.length - 1]) || null };
}

const contentOf = ({
  resource_id: _id,
  received_s: _at,
  status: _,
  ...content
}: RecordedClinical) => JSON.stringify(content);

/**
 * Takes the rows with the newest download first. That one counts, so a correction replaces the
 * result that it corrects. Ids are reused for different tests, so the test is a part of the key.
 */
function withoutRepeats(rows: RecordedClinical[]): RecordedClinical[] {
  const [identified, others] = partition(rows, ({ resource_id }) => resource_id !== null);
  const newest = uniqBy(identified, (row) => {
    const { provider, resource_type, resource_id, loinc, name, written_date } = row;
    return JSON.stringify([provider, resource_type, resource_id, loinc, name, written_date]);
  });
  // A report may contain a copy of a result that also has a file of its own.
  const known = new Set(identified.map(contentOf));
  return [...newest, ...uniqBy(others, contentOf).filter((row) => !known.has(contentOf(row)))];
}

/** Gives the number of rows that it left out, as repeated or withdrawn. */
async function deriveRecords(connection: Connection, recorded: string, time: LocalTime) {
  const sql = `FROM ${recorded}.stored.clinical ORDER BY received_s DESC NULLS LAST, rowid`;
  const stored = await select(connection, sql, recordedClinicalSchema);
  const rows = withoutRepeats(stored)
    .filter(({ status }) => status !== ENTERED_IN_ERROR)
    .map((row) => ({ ...row, ...dateFieldsOf(row.written_date, time) }))
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
  const [labs, others] = partition(rows, ({ kind }) => kind === LAB_KIND);

  // Labs name one test in different ways. All of its results take the newest name as `test`.
  const named = labs.filter(({ loinc, name }) => loinc && name);
  const testNames = new Map(named.map((row) => [row.loinc, nameWithSpecimen(row)]));
  const results = labs.map((row) => ({ ...row, test: testNames.get(row.loinc) ?? row.name }));
  await insertRows(connection, ['main', 'lab_results'], results);
  await insertRows(connection, ['main', 'clinical_records'], others);
  return stored.length - rows.length;
}

export async function deriveClinical(
  connection: Connection,
  { recorded, person }: { recorded: string; person: Findings['person'] },
  time: LocalTime,
): Promise<Findings['skipped']> {
  if (person?.birthYear || person?.sex) {
    const row = { birth_year: person.birthYear ?? null, sex: person.sex?.toLowerCase() ?? null };
    await insertRows(connection, ['main', 'profile'], [row]);
  }
  if (await isStored(connection, recorded, 'ecgs')) await deriveEcgs(connection, recorded, time);
  if (!(await isStored(connection, recorded, 'clinical'))) return [];
  const count = await deriveRecords(connection, recorded, time);
  return count > 0 ? [{ reason: 'Clinical record: repeated, or entered in error', count }] : [];
}
