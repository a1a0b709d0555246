import { type Temporal, VitalsError } from '@vitals/core';
import { groupBy, sumBy } from 'es-toolkit';
import type { Template, TrainingSet, Units, Workout } from '../api/shapes.ts';
import { localDay } from '../dates.ts';
import { rounded, weightIn } from '../units.ts';
import {
  best,
  isAssisted,
  isWorkingSet,
  type Measure,
  measuresFor,
  ONE_REP_MAX_FORMULA,
  volumeKg,
} from './measures.ts';

interface Performed {
  set: TrainingSet;
  workoutId: string;
  day: Temporal.PlainDate;
}

const MOST_WEIGHTS = 60;
const MOST_POINTS = 200;

const sessionCount = (sets: Performed[]) => new Set(sets.map(({ workoutId }) => workoutId)).size;

/** One exercise's working sets, oldest first, and what can be said about them. */
export class ExerciseRecord {
  private readonly sets: Performed[];
  private readonly measures: Measure[];

  constructor(
    private readonly template: Template,
    newestFirst: Workout[],
    private readonly units: Units,
    zone: string,
  ) {
    this.sets = newestFirst.toReversed().flatMap(({ id, exercises, start_time }) => {
      const own = exercises.filter((exercise) => exercise.exercise_template_id === template.id);
      if (own.length === 0) return [];
      const day = localDay(start_time, zone);
      return own.flatMap(({ sets }) =>
        sets.filter(isWorkingSet).map((set) => ({ set, workoutId: id, day })),
      );
    });
    this.measures = measuresFor(
      template,
      this.sets.map(({ set }) => set),
      units,
    );
  }

  stats(notes: string[]) {
    const { sets } = this;
    const sessions = Object.values(groupBy(sets, ({ workoutId }) => workoutId));
    const biggest = best(sessions, (session) => this.volume(session) || null);
    const records = this.measures.map((measure) => {
      const top = this.top(sets, measure);
      return [
        measure.name,
        top && { value: top.value, unit: measure.unit, ...this.describe(top.item) },
      ];
    });
    const sessionVolume = biggest && {
      value: biggest.value,
      unit: this.units.weight_unit,
      date: String(biggest.item[0]?.day),
    };
    return {
      ...this.heading(notes),
      ...this.totals(sets),
      first_date: sets[0]?.day.toString(),
      last_date: sets.at(-1)?.day.toString(),
      records: { ...Object.fromEntries(records), session_volume: sessionVolume },
      reps_at_weight: this.repsAtWeight(notes),
    };
  }

  progress(interval: 'session' | 'week' | 'month', asked: string | undefined, notes: string[]) {
    const measure = asked ? this.measures.find(({ name }) => name === asked) : this.measures[0];
    if (asked && !measure) {
      throw new VitalsError(
        'input',
        `${this.template.title} has no measure "${asked}" in this period.`,
        {
          next: `It has: ${this.measures.map(({ name }) => name).join(', ') || 'none'}.`,
        },
      );
    }
    const periodOf = ({ day }: Performed) =>
      String(
        day.subtract({
          days: { session: 0, week: day.dayOfWeek - 1, month: day.day - 1 }[interval],
        }),
      );
    const groups = groupBy(
      this.sets,
      (one) => `${periodOf(one)} ${interval === 'session' ? one.workoutId : ''}`,
    );
    const points = Object.entries(groups).map(([key, sets]) => ({
      period: key.slice(0, 10),
      value: (measure && this.top(sets, measure)?.value) ?? null,
      ...this.totals(sets),
    }));
    if (points.length > MOST_POINTS) {
      notes.push(
        `Only the last ${MOST_POINTS} of ${points.length} points are listed; the trend covers all.`,
      );
    }
    return {
      ...this.heading(notes),
      measure: measure?.name,
      unit: measure?.unit,
      other_measures: this.measures.filter((other) => other !== measure).map(({ name }) => name),
      interval,
      trend: measure && trendOf(points, measure),
      points: points.slice(-MOST_POINTS),
    };
  }

  private heading(notes: string[]) {
    const { id, title, type } = this.template;
    notes.push(
      this.sets.length > 0
        ? 'Warm-up sets are left out.'
        : `No working sets of ${title} in this period.`,
    );
    const estimates = this.measures.some(({ name }) => name === 'estimated_1rm');
    return {
      exercise: { id, title, type },
      weight_unit: this.units.weight_unit,
      formula: estimates ? ONE_REP_MAX_FORMULA : undefined,
    };
  }

  private volume(sets: Performed[]): number {
    return weightIn(
      this.units,
      sumBy(sets, ({ set }) => volumeKg(this.template, set)),
    );
  }

  private totals(sets: Performed[]) {
    const total = (field: 'reps' | 'duration_seconds' | 'distance_meters') =>
      rounded(sumBy(sets, ({ set }) => set[field] ?? 0)) || undefined;
    return {
      sessions: sessionCount(sets),
      sets: sets.length,
      reps: total('reps'),
      volume: this.volume(sets) || undefined,
      duration_seconds: total('duration_seconds'),
      distance_meters: total('distance_meters'),
    };
  }

  private top(sets: Performed[], measure: Measure) {
    const top = best(sets, ({ set }) => measure.of(set), measure.lowerIsBetter);
    const level = sets.filter(({ set }) => measure.of(set) === top?.value);
    return top && { ...top, item: best(level, ({ set }) => set.reps)?.item ?? top.item };
  }

  private describe({ set, day, workoutId }: Performed) {
    const weight = set.weight_kg ? weightIn(this.units, set.weight_kg) : undefined;
    return { date: day.toString(), weight, reps: set.reps ?? undefined, workout_id: workoutId };
  }

  private repsAtWeight(notes: string[]) {
    const loaded = this.sets.filter(({ set }) => set.weight_kg && set.reps);
    const order = isAssisted(this.template) ? 1 : -1;
    const rows = Object.entries(
      groupBy(loaded, ({ set }) => weightIn(this.units, set.weight_kg ?? 0)),
    )
      .sort(([a], [b]) => order * (Number(a) - Number(b)))
      .map(([weight, sets]) => {
        const top = best(sets, ({ set }) => set.reps);
        return { weight: Number(weight), reps: top?.value, date: top?.item.day.toString() };
      });
    if (rows.length > MOST_WEIGHTS)
      notes.push(`Only the best ${MOST_WEIGHTS} of ${rows.length} weights are listed.`);
    return rows.slice(0, MOST_WEIGHTS);
  }
}

function trendOf(
  points: { period: string; value: number | null }[],
  { lowerIsBetter = false }: Measure,
) {
  const known = points.flatMap(({ period, value }) =>
    value === null ? [] : [{ week: Date.parse(period) / (7 * 86_400_000), value }],
  );
  const [first, last] = [known[0], known.at(-1)];
  if (!first || !last || first.week === last.week) return undefined;
  const meanWeek = sumBy(known, ({ week }) => week) / known.length;
  const slope =
    sumBy(known, ({ week, value }) => (week - meanWeek) * value) /
    sumBy(known, ({ week }) => (week - meanWeek) ** 2);
  return {
    first: first.value,
    last: last.value,
    change: rounded(last.value - first.value, 3),
    change_percent: first.value
      ? rounded((100 * (last.value - first.value)) / first.value, 1)
      : undefined,
    least_squares_per_week: rounded(slope, 3),
    lower_is_better: lowerIsBetter,
  };
}
