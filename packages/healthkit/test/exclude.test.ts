import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { exportTables } from '../src/ingest/export-tables.ts';
import { bytesOf, copyOf, env, importedServer, PUSH, statusesOf, zip } from './clinical-export.ts';
import { startServer } from './support.ts';

const ALL = { exclude: ['routes', 'ecgs', 'clinical'] };
const { server } = await importedServer();

const HIDDEN_ROWS = `SELECT ${[
  'ecgs',
  'ecg_samples',
  'lab_results',
  'clinical_records',
  'recorded.stored.ecgs',
  'recorded.stored.clinical',
  'exported.lab_results',
  'exported.derived.ecg_voltages',
  'recorded.stored.ecg_samples',
  ...['workouts', 'health', 'recorded.stored.workouts', 'exported.workouts'].map(
    (table) => `${table} WHERE start_lat IS NOT NULL OR start_lon IS NOT NULL`,
  ),
]
  .map((rows) => `(SELECT count(*) FROM ${rows})`)
  .join(' + ')}`;

test('exclude hides what is stored from SQL, queries, charts and exported files', async () => {
  expect(await server.rows('SELECT count(start_lat) FROM workouts')).toEqual([[3]]);
  const hiding = await startServer({ env, config: ALL, home: copyOf(server.home) });
  expect(await hiding.rows(HIDDEN_ROWS)).toEqual([[0]]);
  expect(await hiding.rows('SELECT count(*) FROM workouts')).toEqual([[3]]);
  const { files } = (await hiding.store.dataset()).tables;
  expect(files.filter((file) => !file.startsWith(join(hiding.home, 'cache')))).toEqual([]);

  expect(await statusesOf(hiding)).toMatchObject({ ecgs: 'excluded', lab_results: 'excluded' });
  const { notes } = (await hiding.call('run_sql', { sql: 'FROM lab_results' })).data;
  expect(notes.join()).toContain('lab_results: excluded');
  expect((await hiding.call('show_chart', { ecg: 'latest' })).text).toContain('ecgs: excluded');
  const near = await hiding.call('query_metrics', { measures: ['workouts'], near: 'Austin' });
  expect(near.text).toContain('routes are excluded');

  const folder = temporaryFolder();
  const { signal } = new AbortController();
  await exportTables(hiding.dependencies, { folder, format: 'csv', overwrite: false, signal });
  expect(readdirSync(folder).join()).not.toMatch(/ecg|lab_|clinical/);
  expect(bytesOf(folder).toString()).not.toMatch(/30\.25|47\.12|51\.5/);
});

test('exclude keeps them out of an import and a push', async () => {
  const strict = await startServer({ env, config: ALL });
  const { privacy, skipped } = await strict.importPath(zip);
  expect((await strict.push(PUSH)).skipped).toEqual([]);
  expect(privacy).toBe('Excluded by config.json: workout routes, ECGs and clinical records.');
  expect(skipped).toEqual([]);
  const bytes = bytesOf(strict.home);
  const latitude = Buffer.from(Float64Array.of(47.123456).buffer);
  for (const secret of ['Loratadine', 'Fibrillation', latitude]) {
    expect(bytes.includes(secret)).toBe(false);
  }

  const later = await startServer({ env, home: strict.home });
  expect(await later.rows(HIDDEN_ROWS)).toEqual([[0]]);
  expect((await statusesOf(later)).ecgs).toBe('import again to get these');
});

test('a misspelt entry is refused', async () => {
  await expect(startServer({ config: { exclude: ['ecg'] } })).rejects.toThrow('exclude');
});
