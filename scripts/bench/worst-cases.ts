// Inputs that are slow for any rule that compares every row with every other.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXPORT_CLOSING, EXPORT_OPENING, element } from '@vitals/demo';
import { VITALS } from '@vitals/testkit/command';
import { printTable } from '@vitals/testkit/print';
import { range } from 'es-toolkit';
import { scratchFolder, timed } from './support.ts';

const START_MS = Date.parse('2025-03-10');
const LONG_SAMPLE_EVERY = 20;
const SECONDS_APART = 600;

function dateAt(seconds: number): string {
  const time = new Date(START_MS + seconds * 1000).toISOString();
  return `${time.slice(0, 10)} ${time.slice(11, 19)} +0000`;
}

function oneDayOfPoints(count: number): string {
  const data = range(count).map((second) => ({ date: dateAt(second), qty: 1 }));
  return JSON.stringify({ data: { metrics: [{ name: 'step_count', units: 'count', data }] } });
}

/** Some samples all run from the first moment, as a faulty app writes them. */
function samplesFromOneStart(count: number): string {
  const records = range(count).map((at) => {
    const isLong = at % LONG_SAMPLE_EVERY === 0;
    return element('Record', {
      type: 'HKQuantityTypeIdentifierStepCount',
      sourceName: isLong ? 'App' : 'Apple Watch',
      unit: 'count',
      startDate: dateAt(isLong ? 0 : at * SECONDS_APART),
      endDate: dateAt(at * SECONDS_APART + 60),
      value: 10,
    });
  });
  return EXPORT_OPENING + records.join('') + EXPORT_CLOSING;
}

async function importTwice(input: string, size: number, content: string) {
  const env = { VITALS_HOME: scratchFolder(), VITALS_TIMEZONE: 'UTC' };
  const path = join(scratchFolder(), 'input');
  writeFileSync(path, content);
  const run = () =>
    execFileSync(process.execPath, [VITALS, 'import', path], { env, stdio: 'pipe' });
  return { input, size, firstMs: await timed(run), againMs: await timed(run) };
}

const rows = [];
for (const size of [21_500, 86_000])
  rows.push(await importTwice('points of one day', size, oneDayOfPoints(size)));
for (const size of [60_000, 240_000])
  rows.push(await importTwice('samples from one start', size, samplesFromOneStart(size)));
printTable(rows);
