// The ground truth that no regression question uses yet, against the tables of a real import.

import { closedLater, temporaryFolder } from '@vitals/testkit';
import { connectToCommand } from '@vitals/testkit/command';
import { mean, sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { prepareHome } from '../../src/home.ts';
import * as truth from '../../src/truth.ts';

const { ever, valuesOf } = truth;
const env = await prepareHome(temporaryFolder(), { hasHevyLog: true });
const client = closedLater(await connectToCommand(['serve', 'healthkit'], env));

async function rowsOf(sql) {
  const result = await client.callTool({ name: 'run_sql', arguments: { sql } });
  expect(result.isError, JSON.stringify(result.content)).toBeFalsy();
  return result.structuredContent.rows;
}

test.each(
  Object.entries({
    BasalEnergyBurned: truth.basalEnergy,
    DietaryEnergyConsumed: truth.eaten,
    DietaryProtein: truth.protein,
    DietaryCarbohydrates: truth.carbohydrates,
    DietaryFatTotal: truth.fat,
    DietaryFiber: truth.fiber,
    DietarySugar: truth.sugar,
    DietarySodium: truth.sodium,
    DietaryCaffeine: truth.caffeine,
    NumberOfAlcoholicBeverages: truth.drinks,
    AppleStandHour: truth.standHours,
    TimeInDaylight: truth.daylight,
    MindfulSession: truth.mindful,
    HighHeartRateEvent: truth.heartRateAlerts,
    BloodPressureSystolic: truth.systolic,
    BloodPressureDiastolic: truth.diastolic,
    BodyFatPercentage: truth.bodyFat,
    BodyMassIndex: truth.bmi,
    WalkingSpeed: truth.walkingSpeed,
    HeartRateRecoveryOneMinute: truth.recovery,
    HeartRate: truth.heartRate,
    HeartRateVariabilitySDNN: truth.hrv,
    OxygenSaturation: truth.oxygen,
    RespiratoryRate: truth.breathing,
  }),
)('the days of %s', async (type, measure) => {
  const values = valuesOf(measure, ever).filter((value) => value !== 0);
  const sql = `SELECT count(*), sum(value) FROM daily WHERE type = '${type}' AND value <> 0`;
  expect(await rowsOf(sql)).toEqual([[values.length, expect.closeTo(sum(values), 2)]]);
});

test.each(
  Object.entries({
    HeartRate: truth.nightHeartRate,
    HeartRateVariabilitySDNN: truth.nightHrv,
    OxygenSaturation: truth.nightOxygen,
    RespiratoryRate: truth.nightBreathing,
    AppleSleepingWristTemperature: truth.wristTemperature,
  }),
)('the nights of %s', async (type, measure) => {
  const sql = `SELECT avg(night) FROM (
    SELECT avg(value) AS night FROM health JOIN sleep
      ON health.start_date >= sleep.start_date AND health.start_date < sleep.end_date
    WHERE type = '${type}' AND NOT is_nap AND date >= '2025-04-01' GROUP BY date)`;
  const nights = valuesOf(measure, truth.since('2025-04-01'));
  expect(await rowsOf(sql)).toEqual([[expect.closeTo(mean(nights), 2)]]);
});

test('the days with all rings closed', async () => {
  const sql = `SELECT count(*) FROM activity_rings WHERE move_kcal >= move_goal_kcal
    AND exercise_min >= exercise_goal_min AND stand_hours >= stand_goal_hours`;
  expect(await rowsOf(sql)).toEqual([[ever.filter(truth.closedRings).length]]);
});

test('the sessions of the Hevy log, none of which Apple has', async () => {
  const sql = 'SELECT count(*), sum(duration_min) FROM strength_workouts WHERE NOT in_apple_health';
  const minutes = valuesOf(truth.sessionDuration, truth.sessions(ever));
  expect(await rowsOf(sql)).toEqual([[minutes.length, sum(minutes)]]);
});

test.each([...new Set(truth.workingSets(ever).map(truth.exerciseOf))])(
  'the sets of %s',
  async (title) => {
    const sets = truth.setsOf(title)(ever);
    const sql = `SELECT any_value(muscle_group), count(*), coalesce(sum(volume_kg), 0),
      coalesce(max(estimated_1rm_kg), 0)
    FROM strength_sets WHERE exercise = '${title}' AND set_type <> 'warmup'`;
    const volume = sum(valuesOf(truth.volume, sets));
    const best = Math.max(0, ...valuesOf(truth.oneRepMax, sets));
    expect(await rowsOf(sql)).toEqual([
      [sets[0].muscleGroup, sets.length, volume, expect.closeTo(best, 0)],
    ]);
  },
);
