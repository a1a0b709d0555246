import { Temporal } from 'temporal-polyfill';
import { MINUTE } from '../durations.ts';
import type { Span, Workout } from './day.ts';
import { dynamicsElements, lapElements, stepElements, zonesElement } from './workout-elements.ts';
import { element, metadata, SOURCES } from './xml.ts';

export type SourceName = keyof typeof SOURCES;

const QUANTITY = 'HKQuantityTypeIdentifier';
/** A device's memory address moves on by some bytes after every few records. */
const RECORDS_PER_ADDRESS = 8;
const ADDRESS_STEP = 80;
const SECONDS_PER_BASAL_KCAL = 50;
/** A record is saved this long after it ends. */
export const SAVING_DELAY = MINUTE;
/** An app that records a workout too is started and stopped a few seconds after the Watch. */
const APP_STARTS_LATER = 20;
export const APP_STOPS_LATER = 10;

export const routeName = ({ start }: Workout) => `workout-routes/route_${start}.gpx`;

/** Writes elements as a phone does: every date has the UTC offset of the day of the export. */
export class ExportWriter {
  private written = 0;
  private readonly offsetSeconds: number;
  private readonly offsetText: string;

  constructor(
    private readonly zone: string,
    exportedAt: number,
  ) {
    const instant = Temporal.Instant.fromEpochMilliseconds(exportedAt * 1000);
    const { offsetNanoseconds, offset } = instant.toZonedDateTimeISO(zone);
    this.offsetSeconds = offsetNanoseconds / 1e9;
    this.offsetText = offset.replace(':', '');
  }

  date(instant: number): string {
    const text = new Date((instant + this.offsetSeconds) * 1000).toISOString();
    return `${text.slice(0, 10)} ${text.slice(11, 19)} ${this.offsetText}`;
  }

  private dates({ start, end }: Span) {
    return {
      creationDate: this.date(end + SAVING_DELAY),
      startDate: this.date(start),
      endDate: this.date(end),
    };
  }

  private source(name: SourceName) {
    const address = Math.floor(this.written / RECORDS_PER_ADDRESS) * ADDRESS_STEP;
    this.written += 1;
    return SOURCES[name](address);
  }

  quantity(
    type: string,
    unit: string,
    value: number,
    span: Span,
    from: SourceName = 'watch',
    children: string[] = [],
  ) {
    const attributes = {
      type: QUANTITY + type,
      ...this.source(from),
      unit,
      ...this.dates(span),
      value,
    };
    return element('Record', attributes, children);
  }

  category(type: string, value: string, span: Span, from: SourceName, children: string[] = []) {
    const attributes = {
      type: `HKCategoryTypeIdentifier${type}`,
      ...this.source(from),
      ...this.dates(span),
      value: `HKCategoryValue${value}`,
    };
    return element('Record', attributes, children);
  }

  correlation(type: string, span: Span, records: string[]): string {
    const attributes = {
      type: `HKCorrelationTypeIdentifier${type}`,
      ...this.source('app'),
      ...this.dates(span),
    };
    return element('Correlation', attributes, records);
  }

  sleep(stage: string, span: Span, from: SourceName, zoneName = this.zone): string {
    const zone = metadata('HKTimeZone', zoneName);
    return this.category('SleepAnalysis', `SleepAnalysis${stage}`, span, from, [zone]);
  }

  private statistics(workout: Workout): string[] {
    const { activity, start, end, km, kcal, heartRate } = workout;
    const { startDate, endDate } = this.dates(workout);
    const statistic = (type: string, figures: Record<string, string | number>) =>
      element('WorkoutStatistics', { type: QUANTITY + type, startDate, endDate, ...figures });
    const distance = ['Cycling', 'Swimming'].includes(activity) ? activity : 'WalkingRunning';
    return [
      statistic('ActiveEnergyBurned', { sum: kcal, unit: 'Cal' }),
      statistic('BasalEnergyBurned', { sum: (end - start) / SECONDS_PER_BASAL_KCAL, unit: 'Cal' }),
      ...(km ? [statistic(`Distance${distance}`, { sum: km, unit: 'km' })] : []),
      statistic('HeartRate', {
        average: heartRate,
        minimum: 80,
        maximum: heartRate + 20,
        unit: 'count/min',
      }),
    ];
  }

  /** A workout without steps has one activity, which is all of it. */
  private parts(workout: Workout, whole: string): string[] {
    const date = (instant: number) => this.date(instant);
    const steps = stepElements(workout, date);
    const activities = steps.length > 0 ? steps : [whole];
    return [
      ...lapElements(workout, date),
      ...activities,
      ...dynamicsElements(workout),
      zonesElement(workout),
    ];
  }

  workout(workout: Workout, from: 'watch' | 'app', hasParts = false): string {
    const { activity, start, end, place } = workout;
    const { startDate, endDate } = this.dates(workout);
    const statistics = this.statistics(workout);
    const whole = element('WorkoutActivity', { startDate, endDate }, statistics);
    const recorded =
      from === 'app' ? { start: start + APP_STARTS_LATER, end: end + APP_STOPS_LATER } : workout;
    const route = element('WorkoutRoute', this.dates(workout), [
      element('FileReference', { path: `/${routeName(workout)}` }),
    ]);
    const attributes = {
      workoutActivityType: `HKWorkoutActivityType${activity}`,
      duration: (end - start) / MINUTE,
      durationUnit: 'min',
      ...this.source(from),
      ...this.dates(recorded),
    };
    return element('Workout', attributes, [
      metadata('HKIndoorWorkout', place ? 0 : 1),
      ...(hasParts ? this.parts(workout, whole) : [whole]),
      ...statistics,
      ...(place && from === 'watch' ? [route] : []),
    ]);
  }
}
