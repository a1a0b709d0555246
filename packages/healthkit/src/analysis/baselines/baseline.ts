// Sets one day's figure against the days before it.
import { plural } from '@vitals/core';
import { dateOfDay } from '../../derive/local-time.ts';
import { changeText, type DeviceChange, eraOf } from '../../query/devices.ts';
import { addsUp } from '../../query/measures/measure.ts';
import type { DayValue, Series } from '../../query/series.ts';
import { figureText, shownValue, spanText } from '../wording.ts';
import type { Baseline, Status } from './reply.ts';
import { FEWEST_VALUES, type Range, statusOf, usualRange } from './usual-range.ts';

export const HISTORY_DAYS = 60;
/** What is measured only now and then, such as VO2max, may look this far back for enough values. */
export const LONGEST_HISTORY_DAYS = 180;
/** With no date given, a measure's latest figure counts if it is at most this old. */
export const LATEST_WITHIN_DAYS = 30;

export interface Measured extends Series {
  changes: DeviceChange[];
}

/** No amount is below zero, and no share above the whole. */
export function withinBounds(range: Range, { days, unit }: Pick<Series, 'days' | 'unit'>): Range {
  const canBeNegative = unit === 'clock' || days.some(({ value }) => value < 0);
  return {
    low: canBeNegative ? range.low : Math.max(range.low, 0),
    high: unit === '%' ? Math.min(range.high, 100) : range.high,
  };
}

/** The days of the present device before `day`. */
export function daysBefore({ days, changes }: Pick<Measured, 'days' | 'changes'>, day: number) {
  const era = eraOf(day, changes);
  return days.filter((one) => one.day < day && eraOf(one.day, changes) === era);
}

export function rangeOn(series: Pick<Measured, 'days' | 'changes' | 'unit'>, day: number) {
  const before = daysBefore(series, day).filter((one) => one.day >= day - LONGEST_HISTORY_DAYS);
  const recent = before.filter((one) => one.day >= day - HISTORY_DAYS);
  const earlier = recent.length >= FEWEST_VALUES ? recent : before.slice(-FEWEST_VALUES);
  const range = usualRange(earlier.map(({ value }) => value));
  return { range: range && withinBounds(range, series), days: earlier.length };
}

/** The day that a measure is given for where no date was asked: its latest that is over. */
export function latestDayOf({ days }: Series, lastDay: number): number {
  const latest = days.findLast(({ day }) => day <= lastDay)?.day ?? lastDay;
  return latest >= lastDay - LATEST_WITHIN_DAYS ? latest : lastDay;
}

const STATUS_WORDS: Record<Status, string> = {
  low: 'is below the usual',
  high: 'is above the usual',
  usual: 'is within the usual',
  unknown: 'so far, as the day is not over. A whole day usually has',
};

export function rangeText(status: Status, { low, high }: Range, unit: string): string {
  return `${STATUS_WORDS[status]} ${spanText(low, high, unit)}`;
}

function noRangeText(days: number, change: DeviceChange | undefined): string {
  const lack = `A usual range needs ${FEWEST_VALUES} earlier days, and has ${plural(days, 'day')}`;
  return change ? `${lack} of this device. The device changed ${changeText(change)}.` : `${lack}.`;
}

function noFigureText({ days }: Series, day: number): string {
  const latest = days.findLast((one) => one.day < day);
  const lack = 'No figure on this date.';
  return latest ? `${lack} The latest before it is of ${dateOfDay(latest.day)}.` : lack;
}

function textOf(series: Measured, day: number, value: number | undefined, status: Status) {
  if (value === undefined) return noFigureText(series, day);
  const { range, days } = rangeOn(series, day);
  const figure = figureText(value, series.unit);
  const change = series.changes.findLast((one) => one.day <= day);
  if (!range) return `${figure}. ${noRangeText(days, change)}`;
  const isRecent = change && change.day > day - HISTORY_DAYS;
  const ofDevice = isRecent
    ? ` The range is of this device alone. The device changed ${changeText(change)}.`
    : '';
  return `${figure} ${rangeText(status, range, series.unit)}.${ofDevice}`;
}

const valueOn = (days: DayValue[], wanted: number) => days.find(({ day }) => day === wanted)?.value;

export function baselineOn(series: Measured, day: number): Baseline {
  const { measure, unit } = series;
  const { range, days } = rangeOn(series, day);
  const soFar = valueOn(series.unfinished, day);
  const value = valueOn(series.days, day) ?? soFar;
  const shown = (figure: number | undefined) =>
    figure === undefined ? null : shownValue(figure, unit, measure);

  // As they are shown, so that a value which equals its bound is never outside it.
  const bounds = range && { low: shown(range.low) ?? 0, high: shown(range.high) ?? 0 };
  const verdict = statusOf(shown(value) ?? undefined, bounds);
  const onlyGrows = addsUp(measure) && !measure.canFall;
  const isSettled = soFar === undefined || (verdict === 'high' && onlyGrows);
  const status = isSettled ? verdict : 'unknown';
  return {
    measure: measure.name,
    date: dateOfDay(day),
    value: shown(value),
    low: shown(range?.low),
    high: shown(range?.high),
    unit,
    status,
    days,
    text: textOf(series, day, value, status),
  };
}
