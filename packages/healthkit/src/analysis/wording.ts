// Measures and figures as people say them.
import { round } from 'es-toolkit';
import { wordsOf } from '../catalog/names.ts';
import { type Measure, MINUTES_OF_A_DAY } from '../query/measures/measure.ts';

const MINUTES_OF_AN_HOUR = 60;
const UNIT_WORDS = new Map([
  ['count', ''],
  ['count/min', 'per min'],
  ['degC', '°C'],
  ['degF', '°F'],
]);

/** Takes the words of a measure's name or of a column. */
export const plainWords = (words: string): string =>
  words
    .replace(/\b(?:dietary|apple|number of) (?=\w)/g, '')
    .replace('fat total', 'fat')
    .replace('fat saturated', 'saturated fat')
    .replace(/\b(hrv|rem|sdnn|rmssd|rpe|vo2|1rm)\b/g, (letters) => letters.toUpperCase());

export const spokenName = ({ name }: Pick<Measure, 'name'>): string =>
  plainWords(wordsOf(name).replaceAll('_', ' '));

/** With the digits that a person would read out. */
export function readable(value: number): number {
  const size = Math.abs(value);
  if (size >= 1000) return round(value);
  if (size >= 10) return round(value, 1);
  return size >= 0.1 ? round(value, 2) : Number(value.toPrecision(2));
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Takes minutes from a midnight, which may be negative. */
function clockText(minutes: number): string {
  const ofDay = ((Math.round(minutes) % MINUTES_OF_A_DAY) + MINUTES_OF_A_DAY) % MINUTES_OF_A_DAY;
  return `${twoDigits(Math.floor(ofDay / MINUTES_OF_AN_HOUR))}:${twoDigits(ofDay % MINUTES_OF_AN_HOUR)}`;
}

function hoursText(hours: number): string {
  const minutes = Math.round(hours * MINUTES_OF_AN_HOUR);
  return `${Math.floor(minutes / MINUTES_OF_AN_HOUR)} h ${twoDigits(minutes % MINUTES_OF_AN_HOUR)}`;
}

export const numberText = (value: number): string =>
  readable(value).toLocaleString('en-US', { maximumFractionDigits: 6 });

export function figureText(value: number, unit: string): string {
  if (unit === 'clock') return clockText(value);
  if (unit === 'hr') return hoursText(value);
  return `${numberText(value)} ${UNIT_WORDS.get(unit) ?? unit}`.trim();
}

export function spanText(low: number, high: number, unit: string): string {
  const isTime = unit === 'clock' || unit === 'hr';
  return `${isTime ? figureText(low, unit) : numberText(low)} to ${figureText(high, unit)}`;
}

/** A clock time as a number is in hours, as in a filter. A bedtime of 00:30 is 24.5. */
export function shownValue(value: number, unit: string, { eveningFrom }: Measure): number {
  if (unit !== 'clock') return readable(value);
  const minutes = eveningFrom === undefined ? value : value + MINUTES_OF_A_DAY;
  return round(minutes / MINUTES_OF_AN_HOUR, 2);
}
