// The parts of a workout that its events mark.
import { parseNumber } from '@vitals/core';
import { minBy, sortBy } from 'es-toolkit';
import { KM_PER_MILE } from '../../catalog/workout-tables.ts';
import type { RecordedWorkout } from '../../formats/recorded.ts';
import type { WorkoutEvent } from '../../formats/workout-details.ts';
import { isOnFoot } from './activities.ts';
import { averageOf, distanceOf, metadataOf, powerOf, quantityOf } from './figures.ts';
import type { Span } from './spans.ts';

export interface Lap extends Span {
  kind: 'km' | 'mi' | 'lap' | 'interval' | 'pause';
  distance_km?: number | undefined;
  avg_heart_rate?: number | undefined;
  power_w?: number | undefined;
  stroke?: string | undefined;
  swolf?: number | undefined;
}

/** An event's date is cut to whole seconds, while its duration is exact. */
const LINK_SECONDS = 2;
/** By `HKSwimmingStrokeStyle`, in which 0 is unknown. */
const STROKES = [
  undefined,
  'mixed',
  'freestyle',
  'backstroke',
  'breaststroke',
  'butterfly',
  'kickboard',
];

const spanOf = ({ start, seconds }: WorkoutEvent): Span => ({ start, end: start + seconds });

/** Takes from `segments` those that follow each other from `start` on. Of two, the shorter leads. */
function takeChain(segments: Set<WorkoutEvent>, start: number): Span[] {
  const chain: Span[] = [];
  let end = start;
  for (;;) {
    const near = [...segments].filter((segment) => Math.abs(segment.start - end) <= LINK_SECONDS);
    const next = minBy(near, ({ seconds }) => seconds);
    if (!next) return chain;
    segments.delete(next);
    chain.push(spanOf(next));
    end = next.start + next.seconds;
  }
}

/** Apple's kilometre and mile splits are interleaved and have no label, so their number tells. */
function splitsOf({ type, start_s, distance_km }: RecordedWorkout, events: WorkoutEvent[]): Lap[] {
  if (!distance_km || !isOnFoot(type)) return [];
  const segments = new Set(events.filter((event) => event.type === 'Segment' && event.seconds > 0));
  const chains = [takeChain(segments, start_s), takeChain(segments, start_s)];
  const splitsIn = (kind: Lap['kind'], km: number, chain: Span[] = []): Lap[] => {
    if (chain.length !== Math.ceil(distance_km / km)) return [];
    return chain.map((span, index) => ({
      ...span,
      kind,
      distance_km: Math.min(km, distance_km - index * km),
    }));
  };
  // One chain alone may be segments that the person marked.
  if (chains.some((chain) => chain.length === 0)) return [];
  return [...splitsIn('km', 1, chains[0]), ...splitsIn('mi', KM_PER_MILE, chains[1])];
}

function lapsOf(workout: RecordedWorkout, events: WorkoutEvent[]): Lap[] {
  const marked = events.filter(({ type }) => type === 'Lap');
  const poolLength = quantityOf(metadataOf(workout).HKLapLength, 'km');
  return marked.map((event, index) => {
    // Before iOS 11, a lap was only the moment at which it ended.
    const sinceLast = { start: marked[index - 1]?.start ?? workout.start_s, end: event.start };
    return {
      ...(event.seconds > 0 ? spanOf(event) : sinceLast),
      kind: 'lap',
      distance_km: poolLength,
      stroke: STROKES[Number(event.metadata.HKSwimmingStrokeStyle)],
      swolf: parseNumber(event.metadata.HKSWOLFScore) || undefined,
    };
  });
}

function intervalsOf(events: WorkoutEvent[]): Lap[] {
  const steps = events.filter(({ type }) => type === 'Activity');
  // A plain workout has one activity, which is all of it.
  if (steps.length < 2) return [];
  return steps.map((step) => ({
    ...spanOf(step),
    kind: 'interval',
    distance_km: distanceOf(step.statistics),
    avg_heart_rate: averageOf(step.statistics, 'HeartRate', 'count/min'),
    power_w: powerOf(step.statistics),
  }));
}

/** Each kind is in the order of time. */
export function allLapsOf(workout: RecordedWorkout, events: WorkoutEvent[], pauses: Span[]): Lap[] {
  const inOrder = sortBy(events, ['start']);
  return [
    ...splitsOf(workout, inOrder),
    ...lapsOf(workout, inOrder),
    ...intervalsOf(inOrder),
    ...pauses.map((pause): Lap => ({ ...pause, kind: 'pause' })),
  ];
}
