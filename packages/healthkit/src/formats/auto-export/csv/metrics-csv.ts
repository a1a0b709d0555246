// The app's CSV of metrics has a row for each bucket. Its cells are put into the JSON's shape.
import { type CsvRow, decodeText, numberReader, readCsv, VitalsError } from '@vitals/core';
import { groupBy, partition, pickBy } from 'es-toolkit';
import { SLEEP_TYPE } from '../../../catalog/types.ts';
import type { Delivery } from '../../delivery.ts';
import { addMetrics } from '../metrics.ts';
import { type Fields, type GivenMetric, readMetrics, type TimingReader } from '../points.ts';
import { Recorder } from '../recorder.ts';
import { addSleep } from '../sleep.ts';
import { APP } from '../values.ts';
import { readDates } from './dates.ts';
import { findMetricsHeader, type Header, type MetricColumn } from './header.ts';

const SOURCE_KEYS = ['source', 'sources'];

type Cells = CsvRow['cells'];
type NumberReader = ReturnType<typeof numberReader>;

interface DatedRow {
  /** `2025-06-01T00:00:00`, on the wall clock. */
  date: string;
  cells: Cells;
}

const timingInCsv: TimingReader = ({ date }) => ({
  wall: Date.parse(`${date}Z`) / 1000,
  offset: null,
  length: undefined,
});

function datedRows(bytes: Buffer, { dateKey }: Header, recorder: Recorder): DatedRow[] {
  const rows: CsvRow[] = [];
  // Most of over a hundred cells are empty, so only the others are kept.
  readCsv(bytes, [dateKey], (row) => {
    const filled = Object.entries(row.cells).filter(([, cell]) => cell !== '');
    rows.push({ ...row, cells: Object.fromEntries(filled) });
  });
  const walls = readDates(rows.map(({ cells }) => cells[dateKey] ?? ''));
  return rows.flatMap(({ cells, isRagged }, at) => {
    const wall = walls[at] ?? Number.NaN;
    if (Number.isNaN(wall)) {
      recorder.addUnread('Row: its date is unreadable', null, cells);
      return [];
    }
    const date = new Date(wall * 1000).toISOString().slice(0, 19);
    if (!isRagged) return { date, cells };
    const reason = 'Row: it has another number of cells than the header';
    recorder.addUnread(reason, null, { ...cells, date });
    return [];
  });
}

/** Undefined where all the metric's cells are empty. An unreadable one is NaN. */
function figuresOf(cells: Cells, columns: MetricColumn[], readNumber: NumberReader) {
  const figures = columns.flatMap(({ key, field }): [string, number][] => {
    const value = key in cells ? readNumber(cells[key]) : null;
    return value === null ? [] : [[field, value]];
  });
  return figures.length > 0 ? Object.fromEntries(figures) : undefined;
}

function metricOf(
  columns: MetricColumn[],
  rows: DatedRow[],
  readNumber: NumberReader,
  recorder: Recorder,
): GivenMetric {
  const { type = '', unit = '' } = columns[0] ?? {};
  const data: Fields[] = [];
  for (const { date, cells } of rows) {
    const figures = figuresOf(cells, columns, readNumber);
    if (!figures) continue;
    const values = Object.values(figures);
    // The app fills the sleep columns of a day without sleep with 0.
    if (type === SLEEP_TYPE && values.every((value) => value === 0)) continue;
    if (values.some(Number.isNaN)) {
      const own = pickBy(cells, (_, name) => columns.some(({ key }) => key === name));
      recorder.addUnread(`${type}: a cell is not a number`, type, { ...own, date });
    } else {
      data.push({ ...figures, date, source: cells.source ?? cells.sources });
    }
  }
  return { type, unit, data };
}

function addOtherCells(rows: DatedRow[], { dateKey, columns }: Header, recorder: Recorder): void {
  const read = new Set([dateKey, ...SOURCE_KEYS, ...columns.map(({ key }) => key)]);
  for (const { date, cells } of rows) {
    const others = pickBy(cells, (_, key) => !read.has(key));
    if (Object.keys(others).length === 0) continue;
    recorder.addUnread('Row: a column that names no metric and unit is left out', null, {
      ...others,
      date,
    });
  }
}

export function readMetricsCsv(bytes: Buffer): Delivery {
  const header = findMetricsHeader(decodeText(bytes));
  if (!header) throw new VitalsError('input', `This is not a CSV of ${APP}'s metrics.`);
  const recorder = new Recorder(`${APP} CSV`);
  const rows = datedRows(bytes, header, recorder);
  const numbers = rows.flatMap(({ cells }) =>
    header.columns.flatMap(({ key }) => cells[key] ?? []),
  );
  const readNumber = numberReader(numbers, header.delimiter);
  const groups = Object.values(groupBy(header.columns, ({ type, unit }) => `${type} ${unit}`));
  const metrics = groups.map((columns) => metricOf(columns, rows, readNumber, recorder));

  const [sleep, measured] = partition(metrics, ({ type }) => type === SLEEP_TYPE);
  addMetrics(readMetrics(measured, timingInCsv, recorder), 'no-header', recorder);
  for (const metric of sleep) addSleep(metric, recorder);
  addOtherCells(rows, header, recorder);
  return recorder.delivery;
}
