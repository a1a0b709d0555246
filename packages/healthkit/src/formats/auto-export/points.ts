// Reads a metric's points by hand: on a 200 MB push, a schema for each adds 3 s and 200 MB.
import { isRecord } from '@vitals/core';
import { sum } from 'es-toolkit';
import { BLOOD_PRESSURE } from '../../catalog/metric-names.ts';
import { type Kind, typeInfo } from '../../catalog/types.ts';
import type { Recorder } from './recorder.ts';
import { instantOf, parseStamp, type Stamp } from './stamps.ts';
import { figureOf } from './values.ts';

export type Fields = Record<string, unknown>;

export interface Point extends Stamp {
  value: number;
  /** In seconds, where the point has its own start and end. */
  length: number | undefined;
  given: Fields;
}

export interface Metric {
  type: string;
  kind: Kind;
  unit: string;
  points: Point[];
}

/** A metric of the JSON, or a column of the CSV in the same shape. */
export interface GivenMetric {
  type: string;
  unit: string;
  data: unknown[];
}

type Timing = Stamp & Pick<Point, 'length'>;
export type TimingReader = (given: Fields) => Timing | undefined;

export const timingInJson: TimingReader = (given) => {
  const start = parseStamp(given.start ?? given.startDate);
  const end = parseStamp(given.end ?? given.endDate);
  if (start && end) {
    const length = instantOf(end) - instantOf(start);
    return length < 0 ? undefined : { wall: start.wall, offset: start.offset, length };
  }
  const stamp = parseStamp(given.date) ?? start;
  return stamp && { wall: stamp.wall, offset: stamp.offset, length: undefined };
};

/** `{"Protection Used": 1, "Unspecified": 0}`, whose names may be translated. */
function namedCounts(given: Fields): number | undefined {
  const counts = Object.values(given).filter((value) => typeof value === 'number');
  return counts.length > 0 ? sum(counts) : undefined;
}

function figureFor(type: string, kind: Kind, given: Fields): number | undefined {
  if (type === 'BloodPressureSystolic') return figureOf(given.systolic ?? given.qty);
  if (type === 'BloodPressureDiastolic') return figureOf(given.diastolic ?? given.qty);
  if (kind === 'counted' && given.qty === undefined) return namedCounts(given);
  return figureOf(given.qty) ?? figureOf(given.Avg);
}

function readPoints(
  { type, unit, data }: GivenMetric,
  timingOf: TimingReader,
  recorder: Recorder,
): Metric {
  const { kind } = typeInfo(type, true);
  const points: Point[] = [];
  for (const given of data) {
    const fields = isRecord(given) ? given : {};
    const timing = timingOf(fields);
    const value = figureFor(type, kind, fields);
    if (timing && value !== undefined) {
      const { wall, offset, length } = timing;
      points.push({ wall, offset, length, value, given: fields });
    } else {
      recorder.addUnread(`${type}: a point's date or value is unreadable`, type, given);
    }
  }
  return { type, kind, unit, points };
}

/** Blood pressure gives two metrics, and every other name one. */
export function readMetrics(given: GivenMetric[], timingOf: TimingReader, recorder: Recorder) {
  return given.flatMap((metric): Metric[] => {
    const { type, data } = metric;
    if (type === '' || typeInfo(type, true).kind === 'workout') {
      recorder.addUnread('A metric has no usable name', null, data);
      return [];
    }
    const types = type === BLOOD_PRESSURE ? [`${type}Systolic`, `${type}Diastolic`] : [type];
    return types.map((one) => readPoints({ ...metric, type: one }, timingOf, recorder));
  });
}
