import type { Chart } from '@vitals/core';
import { range } from 'es-toolkit';
import { HOUR, MINUTE } from '../../catalog/seconds.ts';
import { offsetBetween } from '../../derive/inside-workouts/route.ts';
import { activeSeconds, type Span } from '../../derive/inside-workouts/spans.ts';
import type { WorkoutFacts } from './facts.ts';
import { type HeartRateSpan, meanHeartRate, pointAt } from './series.ts';
import { type ReplyUnits, rounded } from './units.ts';

/** The chart is part of the reply, which an assistant pays for by the number. */
const MOST_STEPS = 90;
const STEP_MULTIPLE_SECONDS = 30;
/** Slower than this is standing, whose pace would flatten the rest of the line. */
const SLOWEST_KM_PER_HOUR = 2;

/** In metres from the start, so that the shape does not tell the place. */
function outlineOf({ places, details }: WorkoutFacts): Chart['outline'] {
  const [start] = places;
  if (!start || places.length < 2 || details.route === 'damaged') return undefined;
  const offsets = places.map((place) => offsetBetween(start, place));
  return {
    east: offsets.map(({ east }) => rounded(east) ?? 0),
    north: offsets.map(({ north }) => rounded(north) ?? 0),
  };
}

/** Undefined where nothing was measured along the way. */
export function workoutChart(
  facts: WorkoutFacts,
  rates: HeartRateSpan[],
  units: ReplyUnits,
  title: string,
): Chart | undefined {
  const { workout, track, laps } = facts;
  const step =
    Math.max(Math.ceil(workout.elapsed_s / MOST_STEPS / STEP_MULTIPLE_SECONDS), 1) *
    STEP_MULTIPLE_SECONDS;
  const spans = range(0, workout.elapsed_s, step).map((start) => ({
    start,
    end: Math.min(start + step, workout.elapsed_s),
  }));
  const at = (time: number) => pointAt(track, 'time', time);

  function paceIn({ start, end }: Span) {
    const km = (at(end)?.km ?? Number.NaN) - (at(start)?.km ?? Number.NaN);
    const seconds = activeSeconds(start, end, laps.pauses);
    return (km * HOUR) / seconds >= SLOWEST_KM_PER_HOUR ? units.pace(seconds, km) : undefined;
  }
  const lineOf = (name: string, valueIn: (span: Span) => number | undefined) => ({
    name,
    values: spans.map((span) => valueIn(span) ?? null),
  });
  const series = [
    lineOf(`pace (${units.names.pace})`, paceIn),
    lineOf('heart rate (bpm)', (span) => rounded(meanHeartRate(rates, span, []))),
    lineOf(`elevation (${units.names.elevation})`, ({ start }) =>
      units.elevation(at(start)?.elevation),
    ),
  ].filter(({ values }) => values.some((value) => value !== null));
  if (series.length === 0) return undefined;
  const x = spans.map(({ start }) => start / MINUTE);
  return {
    title,
    kind: 'line',
    x_label: 'minutes',
    x,
    series,
    has_panels: true,
    outline: outlineOf(facts),
  };
}
