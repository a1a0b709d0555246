import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import { atHour, type Day, simulateLife, writeExportZip } from '@vitals/demo';
import { repositoryPath } from '@vitals/testkit/command';

export const ZONE = 'Europe/Paris';
/** The export's last day. */
export const TODAY = '2025-10-15';
const DAYS = 3650;
const ROUTES = 1500;
const DAYS_BETWEEN_ECGS = 25;
/** What a generated day has besides heart rates, which make up the rest of the records. */
const OTHER_RECORDS_A_DAY = 91;

/** In place of the day's workouts, an hour's run with a point every second. */
function withLongRoute(day: Day): Day {
  const run = {
    activity: 'Running',
    start: day.noon,
    end: day.noon + 3600,
    km: 10.5,
    kcal: 700,
    heartRate: 150,
  };
  return {
    ...day,
    workouts: [{ ...run, place: 'Austin', alsoInApp: false }],
    secondsBetweenPoints: 1,
  };
}

/** The Watch measures about every two hours. */
const BEAT_LISTS_A_DAY = 10;

/** The sample export gives a beat list to each of these readings. */
function withBeatLists(day: Day): Day {
  const hrv = Array.from({ length: BEAT_LISTS_A_DAY }, (_, index) => ({
    at: atHour(day, 1 + 2 * index),
    value: day.hrv ?? 0,
  }));
  return { ...day, nightReadings: { ...day.nightReadings, hrv } };
}

function withEcg(day: Day): Day {
  return { ...day, ecgs: [{ at: atHour(day, 21), bpm: 64 }] };
}

function withDetails(day: Day, index: number): Day {
  const routed = index < DAYS - ROUTES ? day : withLongRoute(day);
  const withBeats = withBeatLists(routed);
  return index % DAYS_BETWEEN_ECGS === 0 ? withEcg(withBeats) : withBeats;
}

/** A large export takes long to generate, so it is kept for the next run. */
export async function cachedExport(records: number, { isFull = false } = {}): Promise<string> {
  const cache = repositoryPath('node_modules/.cache/vitals');
  const zip = join(cache, `export-${records}${isFull ? '-full' : ''}.zip`);
  if (existsSync(zip)) return zip;
  mkdirSync(cache, { recursive: true });
  const life = simulateLife({
    lastDay: Temporal.PlainDate.from(TODAY),
    zone: ZONE,
    days: DAYS,
    heartRatesPerDay: Math.max(Math.ceil(records / DAYS) - OTHER_RECORDS_A_DAY, 1),
  });
  await writeExportZip(`${zip}.part`, isFull ? life.map(withDetails) : life, ZONE);
  renameSync(`${zip}.part`, zip);
  return zip;
}
