import type { Span, Stage } from '@vitals/demo';
import { mean as average, sum, sumBy } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';
import type { Expected } from '../question.ts';
import { type Measure, measure, TIME, valuesOf } from './measures.ts';
import { type DatedDay, ZONE } from './periods.ts';
import { either, percent, present } from './statistics.ts';

const minutesOf = (spans: Span[]) => sumBy(spans, ({ start, end }) => (end - start) / 60);

const stages = (...wanted: Stage[]) =>
  measure(({ night }) => {
    if (night.length === 0) return undefined;
    return minutesOf(night.filter(({ stage }) => wanted.includes(stage)));
  }, TIME);

export const asleep = stages('AsleepCore', 'AsleepDeep', 'AsleepREM');
export const core = stages('AsleepCore');
export const deep = stages('AsleepDeep');
export const rem = stages('AsleepREM');
export const awake = stages('Awake');
export const nap = measure((day) => day.nap && minutesOf([day.nap]), TIME);
export const napped = (day: DatedDay) => day.nap !== undefined;
export const sleepWithNaps = measure((day) => {
  const minutes = (asleep.of(day) ?? 0) + (nap.of(day) ?? 0);
  return minutes > 0 ? minutes : undefined;
}, TIME);

// The export has the phone in bed from a quarter of an hour before sleep to five minutes after it.
const SETTLING_MINUTES = 15;
const RISING_MINUTES = 5;
export const inBed = measure(
  ({ night }) => (night[0] ? minutesOf(night) + SETTLING_MINUTES + RISING_MINUTES : undefined),
  TIME,
);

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
  (instant: (day: DatedDay) => number | undefined, shift = 0) =>
  (days: DatedDay[], reduce = average): Expected => ({
    kind: 'clock',
    minutes: reduce(present(valuesOf(measure(instant), days)).map(clockMinutes)) + shift,
  });

const onset = ({ night }: DatedDay) => night[0]?.start;
export const fellAsleep = clock(onset);
export const wokeUp = clock(({ night }) => night.at(-1)?.end);
export const bedtime = (days: DatedDay[], reduce = average) =>
  either(fellAsleep(days, reduce), clock(onset, -SETTLING_MINUTES)(days, reduce));
