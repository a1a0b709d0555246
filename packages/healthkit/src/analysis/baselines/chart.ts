// The last weeks of each measure, with its usual range as a band.
import type { Chart } from '@vitals/core';
import { range } from 'es-toolkit';
import { dateOfDay } from '../../derive/local-time.ts';
import { readable, spokenName } from '../wording.ts';
import { type Measured, rangeOn } from './baseline.ts';

const CHARTED_DAYS = 28;

function seriesOf(series: Measured, days: number[]): Chart['series'][number] {
  const { measure, unit } = series;
  const shown = (value: number | undefined) => (value === undefined ? null : readable(value));
  const values = new Map(series.days.map(({ day, value }) => [day, value]));
  const ranges = days.map((day) => rangeOn(series, day).range);
  return {
    name: unit === 'count' ? spokenName(measure) : `${spokenName(measure)} (${unit})`,
    values: days.map((day) => shown(values.get(day))),
    band: {
      low: ranges.map((one) => shown(one?.low)),
      high: ranges.map((one) => shown(one?.high)),
    },
  };
}

export function baselineChart(measured: Measured[], lastDay: number): Chart {
  const days = range(lastDay - CHARTED_DAYS + 1, lastDay + 1);
  const changes = measured
    .flatMap((series) => series.changes)
    .filter(({ day }) => days.includes(day));
  return {
    title: 'Against the usual range',
    kind: 'line',
    x_label: 'date',
    x: days.map(dateOfDay),
    series: measured.map((series) => seriesOf(series, days)),
    has_panels: measured.length > 1,
    marks: changes.map(({ day }) => ({ x: dateOfDay(day), label: 'New device' })),
  };
}
