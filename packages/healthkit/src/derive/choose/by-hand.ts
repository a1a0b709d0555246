// Any type can be typed in, steps and sleep too, and is then corrected like food and weight.
import { includesHealthApp, isHealthApp } from '../../catalog/health-app.ts';
import type { Series } from '../../formats/recorded.ts';

export const isByHand = ({ is_manual, source_name }: Series): boolean =>
  is_manual || isHealthApp(source_name);

/** Thousands of rows share a series. */
const known = new WeakMap<Series, boolean>();

/** Also true of a bucket that adds what was typed to what a device measured. */
export function isPartlyByHand(series: Series): boolean {
  let isTyped = known.get(series);
  if (isTyped === undefined) {
    isTyped = series.is_manual || includesHealthApp(series.source_name);
    known.set(series, isTyped);
  }
  return isTyped;
}
