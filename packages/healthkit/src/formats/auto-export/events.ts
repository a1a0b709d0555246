// The app sends stand hours, mindful minutes and the like as a figure, where Apple has one record
// for each event. They get made-up times within their bucket.

import { DAY, HOUR } from '../../catalog/seconds.ts';
import { convert } from '../../catalog/units.ts';
import { type Bucket, bucketOf } from './buckets.ts';
import type { GrainedMetric } from './grains.ts';
import type { Point } from './points.ts';
import type { Recorder } from './recorder.ts';
import { midnightOf } from './stamps.ts';
import { spelledFor } from './units.ts';
import { sourceOf } from './values.ts';

/** More events in one point come only from a damaged file. */
const MOST_EVENTS = 1000;
const STAND_HOUR = 'AppleStandHour';

interface Events {
  count: number;
  /** Of each, in seconds. They follow one another from the bucket's start. */
  length: number;
  /** Why the point, or a part of it, is left out. */
  fault?: string;
}

const none = (fault: string): Events => ({ count: 0, length: 0, fault });
const hasMadeUpTimes = ({ grain }: Bucket) => grain === 'hour' || grain === 'day';

function timedEvent({ unit }: GrainedMetric, point: Point, bucket: Bucket): Events {
  if (point.length) return { count: 1, length: point.length };
  const seconds = convert(point.value, spelledFor(unit || 'min', 's'), 's');
  if (seconds === undefined) return none(`its unit, ${unit}, is not one of time`);
  if (seconds < 0 || seconds > DAY) return none('its time is negative, or over a day');
  const length = Math.round(seconds);
  const room = hasMadeUpTimes(bucket) ? bucket.end - bucket.start : DAY;
  if (length <= room) return { count: 1, length };
  return { count: 1, length: room, fault: 'the time beyond its hour is left out' };
}

function countedEvents({ type }: GrainedMetric, point: Point, bucket: Bucket): Events {
  const count = Math.floor(point.value);
  if (count === 1 && point.length) return { count, length: point.length };
  const length = type === STAND_HOUR ? HOUR : 1;
  const restOfDay = midnightOf(point.wall) + DAY - point.wall;
  const room = hasMadeUpTimes(bucket) ? bucket.end - bucket.start : restOfDay;
  const most = Math.min(MOST_EVENTS, Math.ceil(room / length));
  if (count >= 0 && count <= most) return { count, length };
  return none(`its count is negative, over ${MOST_EVENTS} or more than its bucket can hold`);
}

export function addEvents(metric: GrainedMetric, recorder: Recorder): void {
  const { type, kind, grain } = metric;
  const category = type === STAND_HOUR ? 'Stood' : 'NotApplicable';
  const eventsOf = kind === 'timed' ? timedEvent : countedEvents;
  for (const point of metric.points) {
    const bucket = bucketOf(point, grain);
    const wanted = eventsOf(metric, point, bucket);
    const isOverLimit = wanted.count > recorder.eventsLeft;
    const { count, length, fault } = isOverLimit ? none('there are too many events') : wanted;
    if (fault) recorder.addUnread(`${type}: ${fault}`, type, point.given);
    recorder.eventsLeft -= count;

    const source_name = sourceOf(point.given.source);
    const series = { type, unit: null, category, source_name, device: null, is_manual: false };
    const metadata = hasMadeUpTimes(bucket) ? JSON.stringify({ bucket: grain }) : null;
    for (let index = 0; index < count; index++) {
      const start = bucket.start + index * length;
      recorder.addRow({ series, value: Number.NaN, start, end: start + length, metadata }, bucket);
    }
  }
}
