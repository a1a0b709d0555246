import { wordsOf } from '../catalog/names.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { SqlError } from '../sandbox/sandbox.ts';
import type { PresentType } from '../store/manifest.ts';

const TYPE_TEST = /\btype\s*(?:=\s*('[^']*')|in\s*\(([^()]*)\))/gi;

const pairsOf = (name: string) => {
  const letters = wordsOf(name).replace(/[^a-z]/g, '');
  return new Set(Array.from(letters.slice(1), (letter, at) => letters[at] + letter));
};

function nearest(name: string, present: PresentType[]): string[] {
  const own = pairsOf(name);
  const likeness = (type: string) => {
    const other = pairsOf(type);
    return [...other].filter((pair) => own.has(pair)).length / (own.size + other.size);
  };
  return present
    .map(({ type }) => type)
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, 3);
}

/** Throws for SQL that would run and give a wrong answer, so that it goes back to the model. */
export function checkSql(sql: string, present: PresentType[]): void {
  if (present.length === 0) return;
  const named = [...sql.matchAll(TYPE_TEST)]
    .flatMap(([, one, list]) => (one ?? list)?.match(/'[^']*'/g) ?? [])
    .map((text) => text.slice(1, -1));
  const kindOf = (name: string) =>
    (present.find(({ type }) => type === name) ?? KNOWN_TYPES.get(name))?.kind;
  const unknown = named.find((name) => !kindOf(name));
  if (unknown !== undefined) {
    throw new SqlError(
      `There is no type '${unknown}'. The nearest are: ${nearest(unknown, present).join(', ')}.`,
    );
  }
  const addsUp = /\bsum\s*\(\s*(\w+\.)?value\s*\)(?!\s*\/\s*count)/i.test(sql);
  if (addsUp && named.length > 0 && named.every((name) => kindOf(name) === 'discrete')) {
    throw new SqlError(
      `${named[0]} is a measurement, so its SUM means nothing. Use AVG, MIN or MAX.`,
    );
  }
}
