import { intersection, orderBy, uniq, windowed } from 'es-toolkit';
import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { SqlError } from '../sandbox/errors.ts';
import type { PresentType } from '../store/summary.ts';

/** `type = 'A'`, or `type IN ('A', 'B')`. */
const TYPE_TEST = /\btype\s*(?:=\s*('[^']*')|in\s*\(([^()]*)\))/gi;
/** `sum(value)`, unless it is divided by a count, which makes it a mean. */
const SUM_OF_VALUES = /\bsum\s*\(\s*(\w+\.)?value\s*\)(?!\s*\/\s*count)/i;
const SUGGESTED_TYPES = 3;

function letterPairs(name: string): string[] {
  const letters = wordsOf(name).match(/[a-z]/g) ?? [];
  return uniq(windowed(letters, 2).map((pair) => pair.join('')));
}

/**
 * By shared pairs of letters and not by edit distance: a model drops and reorders whole words,
 * as in `Steps` or `EnergyActive`, and seldom mistypes one.
 */
function nearestTypes(name: string, present: PresentType[]): string[] {
  const own = letterPairs(name);
  const likeness = ({ type }: PresentType) => {
    const other = letterPairs(type);
    return intersection(own, other).length / (own.length + other.length);
  };
  const ranked = orderBy(present, [likeness], ['desc']);
  return ranked.slice(0, SUGGESTED_TYPES).map(({ type }) => type);
}

function typesNamedIn(sql: string): string[] {
  return [...sql.matchAll(TYPE_TEST)]
    .flatMap(([, single, list]) => (single ?? list)?.match(/'[^']*'/g) ?? [])
    .map((quoted) => quoted.slice(1, -1));
}

/** Throws for SQL that would run and give a wrong answer, so that it goes back to the model. */
export function checkSql(sql: string, present: PresentType[]): void {
  if (present.length === 0) return;
  const named = typesNamedIn(sql);
  const kindOf = (name: string) =>
    (present.find(({ type }) => type === name) ?? KNOWN_TYPES.get(name))?.kind;

  const unknown = named.find((name) => !kindOf(name));
  if (unknown !== undefined) {
    const nearest = nearestTypes(unknown, present).join(', ');
    throw new SqlError(`There is no type '${unknown}'. The nearest are: ${nearest}.`);
  }
  const areMeasurements = named.length > 0 && named.every((name) => kindOf(name) === 'discrete');
  if (areMeasurements && SUM_OF_VALUES.test(sql)) {
    throw new SqlError(
      `${named[0]} is a measurement, so its SUM means nothing. Use AVG, MIN or MAX.`,
    );
  }
}
