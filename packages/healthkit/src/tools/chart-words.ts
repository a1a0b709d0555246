// A chart is read by a person, so the names of columns, types and measures are put into their words.
import { plainWords, spokenName } from '../analysis/wording.ts';

const COLUMN_WORDS = new Map([
  ['source name', 'source'],
  ['start date', 'date'],
  ['days compared', 'side'],
  ['count star()', 'count'],
]);
const PHRASES: [RegExp, string][] = [
  [/^per (day|week|month|year) (.+)/, '$2 per $1'],
  [/^min best /, 'best '],
  [/\bblood pressure (systolic|diastolic)/, '$1'],
  [/\bbody mass(?! index)/, 'weight'],
  [/\bstep count/, 'steps'],
];
const ACTIVITY = /\bWorkout([A-Z]\w+)/g;
/** Such as `StepCount` or `night_hrv`. */
const MEASURE_NAME = /\b(?:[A-Z][a-z]+(?:[A-Z]+[a-z]*)+|[a-z]+(?:_[a-z\d]+)+)\b/g;

const spoken = (name: string) => spokenName({ name });

export function columnWords(words: string): string {
  const phrased = PHRASES.reduce((text, [from, to]) => text.replace(from, to), words);
  return COLUMN_WORDS.get(words) ?? plainWords(phrased);
}

/** Other cells stay, since they are names that the person gave. */
export function cellWords(cell: unknown, column: string): unknown {
  if (typeof cell !== 'string') return cell;
  const text = cell.replace(ACTIVITY, (_, activity: string) => spoken(activity));
  if (!['days_compared', 'type', 'muscle_group'].includes(column)) return text;
  return text
    .replace(MEASURE_NAME, spoken)
    .replace(/^of |^over all the data, |, over all the data/g, '');
}
