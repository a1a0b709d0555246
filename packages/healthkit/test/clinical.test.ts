import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '../src/db/duckdb.ts';
import { bytesOf, copyOf, env, importedServer, listed, statusesOf } from './clinical-export.ts';
import { CHOLESTEROL } from './clinical-support.ts';
import { startServer } from './support.ts';

const { server, summary } = await importedServer();

describe('an export with clinical data', () => {
  test('lab results are as the lab gave them, each once', async () => {
    const sql = `SELECT date, test, name, value, comparator, value_text, unit, low, high, range_text, flag
      FROM lab_results ORDER BY date, name`;
    const [total, none] = ['Cholesterol, total', [null, null, null, null]];
    const ranges = 'Adult: from 60 mL/min; Child: from 75 mL/min';
    expect(await server.rows(sql)).toEqual([
      ['2023-01-05', total, 'CHOL', 180, null, null, 'mg/dL', null, null, '<200', null],
      ['2024-05-01', 'Ferritin', 'Ferritin', 40, null, null, 'ng/mL', ...none],
      ['2024-05-01', 'Iron', 'Iron', 90, null, null, 'ug/dL', ...none],
      ['2024-06-01', 'eGFR', 'eGFR', 60, '>', null, 'mL/min', null, null, ranges, null],
      [
        '2024-07-01',
        'Smear',
        'Smear',
        null,
        null,
        '[removed] ([removed]): negative',
        null,
        ...none,
      ],
      ['2024-08-01', 'Sodium', 'Sodium', 141, null, null, 'mmol/L', ...none],
      ['2024-08-02', 'Potassium', 'Potassium', 4.1, null, '4.1', null, ...none],
      ['2025-02-03', total, total, 212, null, null, 'mg/dL', 100, 199, '100 - 199', 'H'],
    ]);
    expect(await server.rows('SELECT DISTINCT provider FROM lab_results')).toEqual([
      ['Elm Clinic'],
    ]);
  });

  test('other records keep what would change their meaning', async () => {
    const sql =
      'SELECT date, date_precision, kind, name, status, detail FROM clinical_records ORDER BY date';
    expect(await server.rows(sql)).toEqual([
      ['1979-01-01', 'year', 'condition', 'Murmur', 'active', null],
      ['1995-01-01', 'year', 'allergy', 'Peanuts', 'active', 'Hives (mild)'],
      ['2020-01-02', 'day', 'medication', 'Loratadine', 'active', 'Once daily'],
      ['2021-01-02', 'day', 'medication', 'Amoxicillin', 'stopped', null],
      ['2022-01-01', 'day', 'condition', 'Asthma', 'refuted', null],
      ['2022-10-01', 'day', 'immunization', 'Flu', 'not-done', null],
      ['2024-05-01', 'day', 'report', 'Iron panel', null, null],
      ['2024-05-02', 'day', 'vital_sign', 'Blood pressure', 'final', '124/81 mm[Hg]'],
      [null, null, 'procedure', 'Biopsy', 'completed', null],
    ]);
    expect(await server.rows('FROM profile')).toEqual([[1979, 'female']]);
  });

  test('ECGs are in local time, and a chart keeps a peak of one sample', async () => {
    const symptoms = 'Fatigue, Dizziness';
    expect(await server.rows('FROM ecgs ORDER BY date')).toEqual([
      ['2024-01-01', '2024-01-01T21:00:00', 'Sinus Rhythm', symptoms, 512, null, null],
      ['2025-03-09', '2025-03-09T18:30:00', 'Atrial Fibrillation', symptoms, 512, 15_360, 30],
      ['2025-03-11', '2025-03-11T04:00:00', 'Sinus Rhythm', null, null, null, null],
    ]);
    const peak = 'SELECT time_s, microvolts FROM ecg_samples WHERE microvolts > 100';
    expect(await server.rows(peak)).toEqual([[10.002, 987.5]]);

    const { chart } = (await server.call('show_chart', { ecg: '2025-03-09' })).data;
    expect(chart.title).toBe('ECG of 2025-03-09T18:30:00: Atrial Fibrillation');
    expect(chart.x).toHaveLength(960);
    expect(chart.x[chart.series[0].values.indexOf(988)]).toBe('10');
    const torn = (await server.call('show_chart', { ecg: '2024-01-01' })).data;
    expect(torn.notes).toContain('Its trace could not be read, so there is no chart.');
    expect((await server.call('show_chart', { ecg: '2020-01-01' })).text).toContain('no ECG of');
  });

  test('the summary names each unreadable file, and says who can read the rest', async () => {
    const reasons = summary.skipped.map(({ reason }) => reason).join('\n');
    for (const fault of [
      'junk.csv: It has no date',
      'torn.csv: Its trace is unreadable',
      'a copy.csv: Its trace ends after 0 s of the usual 30',
      'gone.json: The file is missing',
      'cut.json: It is not a FHIR resource',
      'deep.json: The JSON nests over 64',
      'huge.json is over 10 MB',
    ]) {
      expect(reasons).toContain(fault);
    }
    expect(summary.further_rows).toMatchObject({ ecgs: 2, lab_results: 8, clinical_records: 9 });
    expect(summary.privacy).toContain('can read your workout routes, ECGs and clinical records');
    expect(await statusesOf(server)).toMatchObject({
      lab_results: 'not read',
      sleep: 'none recorded',
    });
  });

  test('a question about cholesterol never gets the amount in food', async () => {
    const { rows } = await server.ask("what's my cholesterol");
    expect(rows.flat()).toContain(212);
    expect(rows.flat()).not.toContain(308);
  });

  test('no name and no full date of birth is stored', async () => {
    const bytes = bytesOf(server.home).toString('latin1');
    expect(bytes).toContain('Loratadine');
    const identity = /quilla|marchbanks|1979-11-23|11\/23\/1979|Nov 23/i;
    expect(identity.test(bytes)).toBe(false);
    // DuckDB may compress text, so the recorded rows are searched too.
    const recorded = 'SELECT string_agg(t::VARCHAR) FROM recorded.stored.clinical t';
    expect(String(await server.rows(recorded))).not.toMatch(identity);
  });
});

test('an export that an earlier release stored opens, and says to import again', async () => {
  const home = copyOf(server.home);
  const manifestPath = join(home, 'health/1/manifest.json');
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
  manifest.findings = { ...manifest.findings, parts: undefined, person: undefined };
  writeFileSync(manifestPath, JSON.stringify(manifest));
  await withDatabase(join(home, 'health/1/health.duckdb'), {}, ({ connection }) =>
    connection.run(
      'DROP TABLE stored.ecgs; DROP TABLE stored.ecg_samples; DROP TABLE stored.clinical',
    ),
  );
  const again = 'import again to get these';
  expect(await statusesOf(await startServer({ env, home }))).toMatchObject({
    ecgs: again,
    lab_results: again,
    profile: again,
  });
});

test('an XML is read with the folders beside it, and cannot show that there is no ECG', async () => {
  const folder = temporaryFolder();
  const files = {
    'export.xml': exportXml(listed('a')),
    'clinical-records/a.json': JSON.stringify(CHOLESTEROL),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const other = await startServer();
  expect((await other.importPath(join(folder, 'export.xml'))).further_rows).toEqual({
    lab_results: 1,
  });
  expect(await statusesOf(other)).toMatchObject({
    ecgs: 'not read',
    clinical_records: 'none recorded',
  });
});
