// The shapes that a question can have. The first that fits says how to aggregate, group and order.
import { countOfEvents, countOfReadings, frequencyAndSize } from './counts.ts';
import { countOfDays, share, streak } from './days.ts';
import { figure } from './figure.ts';
import { goal } from './goal.ts';
import { latestOccasion, newestOrOldest } from './latest.ts';
import { byKind, eachEvent, matches, timing } from './lists.ts';
import { latestClock, ranking } from './ranking.ts';
import type { Asked, Shape } from './shape.ts';
import { trend } from './trend.ts';

const SHAPE_RULES = [
  streak,
  latestClock,
  ranking,
  share,
  latestOccasion,
  countOfDays,
  newestOrOldest,
  goal,
  eachEvent,
  byKind,
  timing,
  trend,
  matches,
  frequencyAndSize,
  countOfEvents,
  countOfReadings,
];

export function shapeOf(asked: Asked): Shape {
  for (const rule of SHAPE_RULES) {
    const shape = rule(asked);
    if (shape) return shape;
  }
  return figure(asked);
}
