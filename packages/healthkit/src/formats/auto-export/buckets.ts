import { DAY, HOUR } from '../../catalog/seconds.ts';
import type { Grain, Placement } from '../delivery.ts';
import type { Point } from './points.ts';
import { dateOf, instantOf, midnightOf } from './stamps.ts';

const LENGTHS: Record<Grain, number> = { sample: 0, minute: 0, hour: HOUR, day: DAY };

export interface Bucket extends Placement {
  start: number;
  end: number;
}

/** A day's bucket keeps its date, whatever zone the phone was in. */
export function bucketOf(point: Point, grain: Grain): Bucket {
  const start = grain === 'day' ? midnightOf(point.wall) : instantOf(point);
  return {
    date: dateOf(point),
    grain,
    isLocal: grain === 'day' || point.offset === null,
    start,
    end: start + (point.length ?? LENGTHS[grain]),
  };
}
