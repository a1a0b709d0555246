import { Temporal } from '@vitals/core';
import { exportChunks, simulateLife } from '@vitals/demo';
import { sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { startServer } from './support.ts';

const lastDay = Temporal.PlainDate.from('2025-03-12');
const life = simulateLife({ lastDay, zone: 'UTC', days: 90, isFull: true });
const server = await startServer();
await server.importFile([...exportChunks(life, 'UTC')].join(''));

async function latest(activity) {
  const lived = life.flatMap((day) => day.workouts).findLast((one) => one.activity === activity);
  const sql = `SELECT arg_max(id, start_date) FROM workouts WHERE type = 'Workout${activity}'`;
  const [[workout_id]] = await server.rows(sql);
  const { data } = await server.call('analyze_workout', { workout_id });
  const laps = await server.rows(`SELECT kind, count(*), sum(seconds), avg(avg_heart_rate)
    FROM workout_laps WHERE workout_id = '${workout_id}' GROUP BY kind`);
  return { ...lived, seconds: lived.end - lived.start, data, laps };
}

test("the sample data's swims have their lengths", async () => {
  const { km, seconds, laps } = await latest('Swimming');
  expect(laps).toEqual([['lap', Math.round(km * 40), seconds, null]]);
});

test('its interval training has steps and zones that agree with the totals', async () => {
  const { heartRate, seconds, laps, data } = await latest('HighIntensityIntervalTraining');
  expect(laps).toEqual([['interval', 8, seconds, heartRate]]);
  expect(data.zones_source).toBe('recorded with the workout');
  expect(sumBy(data.zones, ({ minutes }) => minutes)).toBeCloseTo(seconds / 60, 0);
});
