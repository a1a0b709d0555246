import { inBedSpan, type Reading, type Stage, sleepSpan } from '@vitals/demo';
import { mean as average, compact, sum } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';
import type { Expected } from '../question.ts';
import type { Unit } from '../units.ts';
import { type Measure, measure, minutesOf, readingsOf, valuesOf } from './measures.ts';
import { type DatedDay, ever, ZONE } from './periods.ts';
import { either, percent, present, REDUCERS, type Statistic } from './statistics.ts';

const stages = (...wanted: Stage[]) =>
  measure(({ night }) => {
    if (night.length === 0) return undefined;
    return minutesOf(night.filter(({ stage }) => wanted.includes(stage)));
  }, 'min');

export const asleep = stages('AsleepCore', 'AsleepDeep', 'AsleepREM');
export const core = stages('AsleepCore');
export const deep = stages('AsleepDeep');
export const rem = stages('AsleepREM');
export const awake = stages('Awake');
export const nap = measure((day) => day.nap && minutesOf([day.nap]), 'min');
export const napped = (day: DatedDay) => day.nap !== undefined;
export const sleepWithNaps = measure((day) => {
  const minutes = (asleep.of(day) ?? 0) + (nap.of(day) ?? 0);
  return minutes > 0 ? minutes : undefined;
}, 'min');

export const inBed = measure((day) => minutesOf(compact([inBedSpan(day)])) || undefined, 'min');

/** The readings taken while asleep, on either side of midnight. A night has the date of waking. */
const overnight = (readingsOn: (day: DatedDay) => Reading[], unit: Unit) =>
  readingsOf((day) => readingsOn(day).map(({ value }) => value), unit);

export const nightHeartRate = overnight((day) => {
  const night = sleepSpan(day);
  if (!night) return [];
  // An early night begins before the last reading of the day before.
  const before = ever[ever.indexOf(day) - 1]?.heartRates ?? [];
  const inNight = [...before, ...day.heartRates].filter(
    ({ at }) => at >= night.start && at < night.end,
  );
  return [...day.nightReadings.heartRates, ...inNight.map(({ at, bpm }) => ({ at, value: bpm }))];
}, 'count/min');
export const nightHrv = overnight((day) => day.nightReadings.hrv, 'ms');
export const nightBreathing = overnight((day) => day.nightReadings.breathsPerMinute, 'count/min');
export const nightOxygen = overnight((day) => day.nightReadings.oxygenPercent, '%');
export const wristTemperature = measure((day) => day.nightReadings.wristCelsius, 'degC');

/** A share of time asleep: of all the nights together, or the mean of each night's. */
export function share(stage: Measure, days: DatedDay[]): Expected {
  const nightly = measure((day) => {
    const part = stage.of(day);
    const whole = asleep.of(day);
    return part === undefined || whole === undefined ? undefined : part / whole;
  });
  return either(
    percent(sum(valuesOf(stage, days)) / sum(valuesOf(asleep, days))),
    percent(average(valuesOf(nightly, days))),
  );
}

/** Times from 18:00 count as negative, so that 23:30 and 00:30 average to midnight. */
function clockMinutes(seconds: number): number {
  const instant = Temporal.Instant.fromEpochMilliseconds(seconds * 1000);
  const { hour, minute } = instant.toZonedDateTimeISO(ZONE);
  return (hour >= 18 ? hour - 24 : hour) * 60 + minute;
}

const clock =
  (instant: (day: DatedDay) => number | undefined) =>
  (days: DatedDay[], aggregate: Statistic = 'mean'): Expected => ({
    kind: 'clock',
    minutes: REDUCERS[aggregate](present(valuesOf(measure(instant), days)).map(clockMinutes)),
    aggregate,
  });

const onset = ({ night }: DatedDay) => night[0]?.start;
export const fellAsleep = clock(onset);
export const wokeUp = clock(({ night }) => night.at(-1)?.end);
const wentToBed = clock((day) => inBedSpan(day)?.start);
export const bedtime = (days: DatedDay[], aggregate: Statistic = 'mean') =>
  either(fellAsleep(days, aggregate), wentToBed(days, aggregate));
