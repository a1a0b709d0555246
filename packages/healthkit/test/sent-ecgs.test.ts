import { join } from 'node:path';
import { writeZip } from '@vitals/demo';
import { exportXml, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { ecgFile } from './clinical-support.ts';
import { startServer, steps } from './support.ts';

const sent = (start, units = 'mcV') => ({
  start,
  classification: 'Atrial Fibrillation',
  samplingFrequency: 500,
  voltageMeasurements: [1.5, -2].map((voltage) => ({ date: 1.5, voltage, units })),
});
const body = (...ecg) => JSON.stringify({ data: { ecg } });
const NEW = sent('2025-03-11 23:30:00 -0500');
const ROWS = 'SELECT recorded_at, classification, samples FROM ecgs ORDER BY 1';

test('a file of ECGs alone can be imported, asked about and drawn', async () => {
  const { importFile, rows, ask, call } = await startServer();
  const summary = await importFile(body(NEW));
  expect(summary).toMatchObject({ skipped: [], further_rows: { ecgs: 1 } });
  expect(summary.privacy).toContain('can read your ECGs');
  expect(await rows('SELECT time_s, microvolts FROM ecg_samples ORDER BY 1')).toEqual([
    [0, 1.5],
    [0.002, -2],
  ]);
  expect((await ask('my last ecg')).rows.flat()).toContain('Atrial Fibrillation');
  expect((await call('show_chart', { ecg: 'latest' })).data.chart.x).toHaveLength(2);
});

test('an ECG counts once, however often it is pushed or exported', async () => {
  const { importPath, push, rows, call, home } = await startServer();
  const zip = join(temporaryFolder(), 'export.zip');
  await writeZip(zip, {
    'export.xml': exportXml(steps(1, '10:00')),
    'electrocardiograms/a.csv': ecgFile({ recorded: '2025-03-09 23:30:00 +0000' }),
  });
  await importPath(zip);
  await push(body(NEW, sent('2025-03-09 23:30:01 +0000')));
  const reply = await push(body(NEW, sent('2025-02-28 23:00:00 -0500', 'V'), sent('never')));
  expect(reply.further_rows).toEqual({ ecgs: 2 });
  expect(reply.skipped).toEqual([{ reason: 'ecg: its start is unreadable', count: 1 }]);
  expect(await rows(ROWS)).toEqual([
    ['2025-03-01T04:00:00', 'Atrial Fibrillation', null],
    ['2025-03-09T23:30:00', 'Sinus Rhythm', 3],
    ['2025-03-12T04:30:00', 'Atrial Fibrillation', 2],
  ]);
  expect(await rows('SELECT count(*) FROM ecg_samples')).toEqual([[5]]);
  expect((await call('run_sql', { sql: ROWS })).text).toContain('could not be read');

  const hiding = await startServer({ home, config: { exclude: ['ecgs'] } });
  expect(await hiding.rows(ROWS)).toEqual([]);
});

test('the summary says that an assistant can read a route that was sent', async () => {
  const { importFile } = await startServer();
  const times = { start: '2025-03-11 10:00:00 +0000', end: '2025-03-11 11:00:00 +0000' };
  const workouts = [{ name: 'Cycling', ...times, route: [{ lat: 51.5, lon: -0.125 }] }];
  const { privacy } = await importFile(JSON.stringify({ data: { workouts } }));
  expect(privacy).toContain('can read your workout routes');
});
