// What baselines, patterns and the overview read their series from.
import { type Period, VitalsError } from '@vitals/core';
import { uniq } from 'es-toolkit';
import type { Measured } from '../../analysis/baselines/baseline.ts';
import type { Subject } from '../../analysis/patterns/factors.ts';
import { dateOfDay, dayOfDate } from '../../derive/local-time.ts';
import { findDeviceChanges } from '../../query/devices.ts';
import { allData, type Facts } from '../../query/facts.ts';
import type { Measure } from '../../query/measures/measure.ts';
import { measuresNamed } from '../../query/names.ts';
import { impossibleTotalNotes } from '../../query/notes/impossible.ts';
import { periodOf } from '../../query/periods.ts';
import { readSeries, type Series } from '../../query/series.ts';
import type { RunSql } from '../../sandbox/protocol.ts';
import type { HealthState } from '../database.ts';

/** The first and the last day, in days since 1970. */
export type Days = [first: number, last: number];

const periodOfDays = ([first, last]: Days): Period => periodOf(dateOfDay(first), dateOfDay(last));

/** For whichever measure is about workouts, or about lifts. */
export interface Chosen {
  activity?: string | undefined;
  exercise?: string | undefined;
}

export function withChoice(measure: Measure, { activity, exercise }: Chosen): Subject {
  const { dimensions } = measure.table;
  return {
    measure,
    activities: activity && dimensions?.activity ? [activity] : undefined,
    exercises: exercise && dimensions?.exercise ? [exercise] : undefined,
  };
}

/** A choice that nothing takes would be dropped without a word. */
export function checkChoice({ activity, exercise }: Chosen, subjects: Subject[]): void {
  const next = 'Name a measure that it applies to, such as pace or top_weight.';
  if (activity && !subjects.some(({ activities }) => activities)) {
    throw new VitalsError('input', 'activity applies to nothing that was named.', { next });
  }
  if (exercise && !subjects.some(({ exercises }) => exercises)) {
    throw new VitalsError('input', 'exercise applies to nothing that was named.', { next });
  }
  for (const subject of subjects) checkOneExercise(subject);
}

/** A heavy day of squats is no heavy day for a curl. */
function checkOneExercise({ measure, exercises }: Subject): void {
  if (measure.overSets !== 'max' || exercises) return;
  throw new VitalsError('input', `${measure.name} does not compare across exercises.`, {
    next: 'Give exercise, or use strength_volume.',
  });
}

export class SeriesSource {
  readonly facts: Facts;
  readonly run: RunSql;
  /** Today, or the day on which the data ends before that. */
  readonly lastDay: number;

  constructor(private readonly state: HealthState) {
    this.facts = state.facts;
    this.run = state.runSql;
    const { today } = state.facts;
    this.lastDay = Math.min(dayOfDate(today), dayOfDate(allData(state.facts)?.lastDate ?? today));
  }

  /** A group's name gives its members. */
  async measuresNamed(name: string): Promise<Measure[]> {
    const { measures } = await this.state.context();
    return measuresNamed(name, measures, this.facts);
  }

  /** Refuses a day that is still to come. */
  dayOf(date: string, argument: string): number {
    if (date <= this.facts.today) return dayOfDate(date);
    throw new VitalsError('input', `${argument} is after today, ${this.facts.today}.`);
  }

  async series(subject: Subject, [first, last]: Days): Promise<Series> {
    const dates = { start_date: dateOfDay(first), end_date: dateOfDay(last) };
    return readSeries({ ...subject, ...dates }, await this.state.context(), this.run);
  }

  /** A phone alone records time in bed, and no sleep. */
  async seriesOrStandIn(subject: Subject, days: Days): Promise<Series> {
    const series = await this.series(subject, days);
    if (series.days.length > 0 || subject.measure.name !== 'sleep') return series;
    const [measure = subject.measure] = await this.measuresNamed('time_in_bed');
    const other = await this.series({ measure }, days);
    return other.days.length > 0 ? other : series;
  }

  async measured(measure: Measure, days: Days): Promise<Measured> {
    return this.withChanges(await this.series({ measure }, days), days);
  }

  async withChanges(series: Series, days: Days): Promise<Measured> {
    const changes = await findDeviceChanges(series.measure, periodOfDays(days), this.run);
    return { ...series, changes };
  }

  /** What the data as a whole lacks or assumes, for these series and days. */
  notesOn(series: Series[], days: Days): string[] {
    const types = series.flatMap(({ measure }) => measure.types);
    const ofNames = series.flatMap(({ plan }) => plan.sides[0].notes);
    const ofTypos = series.flatMap(({ plan }) => impossibleTotalNotes(plan));
    return uniq([...ofNames, ...ofTypos, ...this.state.notesOn(types, periodOfDays(days))]);
  }
}
