// The totals, records and streaks of a year.
import type { Row, Section } from '../../analysis/report/reply.ts';
import { chartFor } from './charts.ts';
import type { Draft } from './draft.ts';
import { figureRow, streakRow } from './figures.ts';

const TOTALS = {
  StepCount: 'Steps',
  DistanceWalkingRunning: 'Distance on foot',
  FlightsClimbed: 'Flights climbed',
  ActiveEnergyBurned: 'Active energy',
  AppleExerciseTime: 'Exercise time',
  rings_closed: 'Days with all rings closed',
};
const BEST_EFFORTS = {
  best_1k: 'Fastest 1 km',
  best_mile: 'Fastest mile',
  best_5k: 'Fastest 5 km',
  best_10k: 'Fastest 10 km',
  best_half_marathon: 'Fastest half marathon',
  best_marathon: 'Fastest marathon',
};
const LONGEST = { Running: 'Longest run', Cycling: 'Longest ride', Swimming: 'Longest swim' };

const atLeast = (value: number) => ({ filters: [{ op: '>=' as const, value }] });

export async function totals(draft: Draft): Promise<Section> {
  const rows: (Row | undefined)[] = [];
  for (const [measure, name] of Object.entries(TOTALS)) {
    rows.push(await figureRow(draft, name, measure, 'total'));
  }
  const [title, series] = ['Steps', { StepCount: 'Steps' }];
  const chart = await chartFor(draft, { title, kind: 'bar', aggregate: 'total', series });
  return draft.section(rows, chart);
}

export async function bests(draft: Draft): Promise<Section> {
  const rows = [
    await figureRow(draft, 'Most steps in a day', 'StepCount', 'max'),
    await figureRow(draft, 'Most active energy in a day', 'ActiveEnergyBurned', 'max'),
    await figureRow(draft, 'Longest workout', 'workout_duration', 'max'),
  ];
  for (const [activity, name] of Object.entries(LONGEST)) {
    rows.push(await figureRow(draft, name, 'workout_distance', 'max', { activities: [activity] }));
  }
  const efforts = draft.facts.health ? BEST_EFFORTS : {};
  for (const [measure, name] of Object.entries<string>(efforts)) {
    rows.push(await figureRow(draft, name, measure, 'min'));
  }
  if (draft.facts.strength) {
    rows.push(await figureRow(draft, 'Most volume in a workout', 'strength_volume', 'max'));
  }
  return draft.section(rows);
}

export async function streaks(draft: Draft): Promise<Section> {
  return draft.section([
    await streakRow(draft, '10,000 steps or more', 'StepCount', atLeast(10_000)),
    await streakRow(draft, 'A workout', 'workouts'),
    await streakRow(draft, 'All rings closed', 'rings_closed'),
    await streakRow(draft, '7 hours of sleep or more', 'sleep', atLeast(7)),
  ]);
}
