import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import { atHour, type Day, simulateLife, writeExportZip } from '@vitals/demo';
import { repositoryPath } from '@vitals/testkit/command';

export const ZONE = 'Europe/Paris';
/** The export's last day. */
export const TODAY = '2025-10-15';
const DAYS = 3650;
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

/** A large export takes long to generate, so it is kept for the next run. */
export async function cachedExport(
  records: number,
  { routes = 0, beats = false } = {},
): Promise<string> {
  const cache = repositoryPath('node_modules/.cache/vitals');
  const extras = `${routes > 0 ? `-${routes}-routes` : ''}${beats ? '-beats' : ''}`;
  const zip = join(cache, `export-${records}${extras}.zip`);
  if (existsSync(zip)) return zip;
  mkdirSync(cache, { recursive: true });
  const life = simulateLife({
    lastDay: Temporal.PlainDate.from(TODAY),
    zone: ZONE,
    days: DAYS,
    heartRatesPerDay: Math.max(Math.ceil(records / DAYS) - OTHER_RECORDS_A_DAY, 1),
  });
  const routed = life.map((day, index) => (index < DAYS - routes ? day : withLongRoute(day)));
  await writeExportZip(`${zip}.part`, beats ? routed.map(withBeatLists) : routed, ZONE);
  renameSync(`${zip}.part`, zip);
  return zip;
}
