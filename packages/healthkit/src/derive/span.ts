import { HOUR, MINUTE, QUARTER_HOUR } from '../catalog/seconds.ts';
import type { Grain } from '../formats/delivery.ts';
import type { LocalTime } from './local-time.ts';

/** From `start` up to, but not including, `end`, in seconds since 1970. */
export interface Span {
  start: number;
  end: number;
}

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The time that a row speaks for: its bucket, or its own span. A point counts as its second. */
export function extentOf(grain: Grain, start: number, end: number, time: LocalTime): Span {
  switch (grain) {
    case 'sample':
      return { start, end: Math.max(end, start + 1) };
    case 'minute': {
      const minute = Math.floor(start / MINUTE) * MINUTE;
      return { start: minute, end: Math.max(end, minute + MINUTE) };
    }
    case 'hour': {
      const hour = Math.floor(start / QUARTER_HOUR) * QUARTER_HOUR;
      return { start: hour, end: hour + HOUR };
    }
    case 'day':
      return { start: time.startOf(time.dayOf(start)), end: time.nextDay(start) };
  }
}

/** From the first start to the last end. */
export function hullOf(spans: Span[]): Span {
  const hull = { start: Infinity, end: -Infinity };
  for (const { start, end } of spans) {
    hull.start = Math.min(hull.start, start);
    hull.end = Math.max(hull.end, end);
  }
  return hull;
}

/** How many of the spans, which are in order of their start, start before an instant. */
export function countStartingBefore(inOrder: Span[], instant: number): number {
  let low = 0;
  let high = inOrder.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((inOrder[middle]?.start ?? 0) < instant) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each of the spans, the last end of it and of those before it. */
export function reachesOf(inOrder: Span[]): number[] {
  let reach = -Infinity;
  return inOrder.map(({ end }) => {
    reach = Math.max(reach, end);
    return reach;
  });
}

/** A quick test of whether a span overlaps any of these. */
export function overlapsAnyOf(spans: Span[]): (span: Span) => boolean {
  const inOrder = spans.toSorted((a, b) => a.start - b.start);
  const reaches = reachesOf(inOrder);
  return ({ start, end }) => (reaches[countStartingBefore(inOrder, end) - 1] ?? -Infinity) > start;
}
