// "My fastest 5k" is the best 5 km inside any run.

import type { Rule } from './rules.ts';
import { pattern } from './rules.ts';
import type { Meaning } from './token.ts';

const DISTANCE =
  '(?:(\\d+(?:\\.\\d)?) )?(k|kms?|kilomet(?:er|re)s?|miles?|m|met(?:er|re)s|(?:half )?marathon)';
const FIGURE = '(?: run)?(?: time)?';

function measureOf(number: string, unit: string): string | undefined {
  if (unit.endsWith('marathon')) return number ? undefined : `best_${unit.replace(' ', '_')}`;
  if (unit.startsWith('k')) return `best_${number || 1}k`;
  if (!unit.startsWith('mile')) return number ? `best_${number}m` : undefined;
  return Number(number || 1) === 1 ? 'best_mile' : `best_${number}mi`;
}

function effort(number: string, unit: string): Meaning[] | undefined {
  const name = measureOf(number, unit);
  if (!name) return undefined;
  return [
    { is: 'extreme', end: 'max', sense: 'merit' },
    { is: 'measure', name },
  ];
}

function timeOf(number: string, unit: string): Meaning | undefined {
  const name = measureOf(number, unit);
  return name ? { is: 'measure', name } : undefined;
}

export const EFFORT_RULES: Rule<Meaning>[] = [
  pattern(`(?=\\d)${DISTANCE} times?`, timeOf),
  pattern(`how long does (?:a |an )${DISTANCE} (?:usually )?take me`, timeOf),
  // "Best 10k" may go on with "steps streak", and "best miles" with "week".
  pattern(
    `(?:fastest|quickest|best) (?!miles|kms|\\d+ k (?:step|streak|day))${DISTANCE}${FIGURE}`,
    effort,
  ),
  pattern(`${DISTANCE} (?:pb|pr|personal best|record)${FIGURE}`, effort),
];
