// The generated person whose data is in the fixtures.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import {
  addTraining,
  everyOtherDay,
  simulateLife,
  startHevyStandIn,
  writeExportZip,
} from '@vitals/demo';

export const ZONE = 'America/Chicago';
export const TODAY = '2025-06-18';
/** The export is made at 23:00 on this day, which is therefore unfinished. */
const EXPORT_DAY = Temporal.PlainDate.from('2025-06-12');
/** With this seed, five days have a run with a route, an indoor workout, a nap and a weight. */
const SEED = 1;

export async function writeAppleExport(folder: string): Promise<string> {
  const path = join(folder, 'export.zip');
  const options = { lastDay: EXPORT_DAY, zone: ZONE, days: 5, seed: SEED, heartRatesPerDay: 6 };
  await writeExportZip(path, simulateLife(options), ZONE);
  return path;
}

/** Its "Push" is also the first workout of the account that `startHevy` serves. */
export function writeHevyCsv(folder: string): string {
  const path = join(folder, 'workout_data.csv');
  const home = 'Home,"2 Jun 2025, 18:00","2 Jun 2025, 18:40",In the garage';
  const lines = [
    'title,start_time,end_time,description,exercise_title,superset_id,exercise_notes,' +
      'set_index,set_type,weight_kg,reps,distance_km,duration_seconds,rpe',
    `${home},Squat (Barbell),0,Slowly,0,warmup,40,10,,,`,
    `${home},Squat (Barbell),0,Slowly,1,normal,82.5,5,,,8.5`,
    `${home},Treadmill,0,,0,normal,,,1.5,600,`,
    `${home},Treadmill,0,,1,normal,,,far,600,`,
    'Push,"11 Jun 2025, 07:45","11 Jun 2025, 08:30",,Bench Press (Barbell),,,0,normal,60,8,,,',
  ];
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** Hevy's stand-in, with four workouts and a routine. */
export async function startHevy() {
  const hevy = await startHevyStandIn({ deletesRoutines: true });
  addTraining(hevy.account, everyOtherDay(Temporal.PlainDate.from(TODAY), ZONE, 4));
  return hevy;
}
