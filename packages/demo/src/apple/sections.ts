// A phone's export is grouped by type. A section gives one day's elements of one type.
import { sum } from 'es-toolkit';
import { HOUR, MINUTE } from '../durations.ts';
import type { Day, Span } from './day.ts';
import type { ExportWriter, SourceName } from './writer.ts';
import { element, metadata } from './xml.ts';

type Section = (writer: ExportWriter, day: Day) => string[];

/** The phone counts a little less than the Watch of a walk that both saw. */
const PHONE_SHARE = 0.9;
/** The phone has the person in bed from before sleep until after it. */
const SETTLING = 15 * MINUTE;
const RISING = 5 * MINUTE;

const during = (start: number, seconds = 0): Span => ({ start, end: start + seconds });
const hoursAfterNine = (day: Day, hours: number) => day.noon + (hours - 3) * HOUR;

/** A type with at most one record a day, at 09:00. */
function daily(
  type: string,
  unit: string,
  valueOn: (day: Day) => number | undefined,
  from: SourceName = 'watch',
): Section {
  return (writer, day) => {
    const value = valueOn(day);
    if (value === undefined) return [];
    return [writer.quantity(type, unit, value, during(hoursAfterNine(day, 0)), from)];
  };
}

/** A record from each device that was carried, so that many walks are in the export twice. */
function walks(type: string, unit: string, key: 'steps' | 'km'): Section {
  const decimals = key === 'km' ? 3 : 0;
  return (writer, day) =>
    day.walks.flatMap((walk) => {
      const amount = walk[key];
      if (walk.carried !== 'both') return [writer.quantity(type, unit, amount, walk, walk.carried)];
      const phoneAmount = Number((amount * PHONE_SHARE).toFixed(decimals));
      return [
        writer.quantity(type, unit, amount, walk, 'watch'),
        writer.quantity(type, unit, phoneAmount, walk, 'phone'),
      ];
    });
}

const water: Section = (writer, day) =>
  day.waterMl.map((ml, hour) =>
    writer.quantity('DietaryWater', 'mL', ml, during(hoursAfterNine(day, hour)), 'app'),
  );

const heartRates: Section = (writer, day) => {
  const motion = [metadata('HKMetadataKeyHeartRateMotionContext', 0)];
  return day.heartRates.map(({ at, bpm }) =>
    writer.quantity('HeartRate', 'count/min', bpm, during(at), 'watch', motion),
  );
};

const activeEnergy: Section = (writer, day) =>
  day.activeKcal.map((kcal, hour) =>
    writer.quantity('ActiveEnergyBurned', 'Cal', kcal, during(hoursAfterNine(day, hour), HOUR)),
  );

const sleep: Section = (writer, { night, nap }) => {
  const records: string[] = [];
  const first = night[0];
  const last = night.at(-1);
  if (first && last) {
    const inBed = { start: first.start - SETTLING, end: last.end + RISING };
    records.push(writer.sleep('InBed', inBed, 'phone'));
  }
  for (const span of night) records.push(writer.sleep(span.stage, span, 'watch'));
  if (nap) records.push(writer.sleep('AsleepUnspecified', nap, 'watch'));
  return records;
};

const workouts: Section = (writer, day) =>
  day.workouts.flatMap((workout) => {
    const fromWatch = writer.workout(workout, 'watch');
    return workout.alsoInApp ? [fromWatch, writer.workout(workout, 'app')] : [fromWatch];
  });

const activitySummary: Section = (_writer, day) => [
  element('ActivitySummary', {
    dateComponents: day.date.toString(),
    activeEnergyBurned: sum(day.activeKcal).toFixed(1),
    activeEnergyBurnedGoal: 600,
    activeEnergyBurnedUnit: 'Cal',
    appleExerciseTime: day.exerciseMinutes,
    appleExerciseTimeGoal: 30,
    appleStandHours: Math.ceil(day.walks.length * 0.65),
    appleStandHoursGoal: 12,
  }),
];

export const SECTIONS: Section[] = [
  water,
  daily('BodyMass', 'kg', (day) => day.weightKg, 'app'),
  heartRates,
  daily('OxygenSaturation', '%', (day) => day.oxygenPercent / 100),
  walks('StepCount', 'count', 'steps'),
  walks('DistanceWalkingRunning', 'km', 'km'),
  activeEnergy,
  daily('FlightsClimbed', 'count', (day) => day.flights),
  daily('AppleExerciseTime', 'min', (day) => day.exerciseMinutes),
  daily('RestingHeartRate', 'count/min', (day) => day.restingHeartRate),
  daily('VO2Max', 'mL/min·kg', (day) => day.vo2Max),
  sleep,
  workouts,
  activitySummary,
  daily('HeartRateVariabilitySDNN', 'ms', (day) => day.hrv),
];
