// Small models go wrong mostly on dates, tables and units, all of which the reader knows even
// in a question that it declines. So the model's prompt says what those phrases are in SQL.
import { conversion } from '../catalog/units.ts';
import type { QueryConfig } from '../config.ts';
import { quoteText } from '../db/quote.ts';
import type { Facts } from '../query/facts.ts';
import { HEALTH_MEASURES } from '../query/measures/health.ts';
import { periodSql } from '../query/periods.ts';
import { nearSql, type PlaceFinder, placeFinder } from '../query/places.ts';
import type { Token } from './token.ts';

const STORED_UNITS = ['km', 'kg', 'min', 'kcal', 'mL'];

function measureSql(name: string, facts: Facts): string | undefined {
  const meanings = HEALTH_MEASURES.find(name, facts).flatMap(({ table: { hint }, value, unit }) =>
    hint ? `${value} ${hint} (in ${unit === 'clock' ? 'minutes after midnight' : unit})` : [],
  );
  return meanings.join('; ') || undefined;
}

/** How to get a unit from the stored one: miles are `km / 1.609344`. */
function inUnit(unit: string): string | undefined {
  const stored = STORED_UNITS.find((one) => one !== unit && conversion(unit, one));
  return stored && `${stored} / ${conversion(unit, stored)?.scale}`;
}

function meaningOf(
  token: Token,
  facts: Facts,
  findPlace: PlaceFinder | undefined,
): string | undefined {
  switch (token.is) {
    case 'measure':
      return measureSql(token.name, facts);
    case 'sleep':
      return measureSql('sleep', facts);
    case 'activity':
      return `FROM workouts WHERE type IN (${token.types.map(quoteText).join(', ')})`;
    case 'exercise':
      return `exercise = ${quoteText(facts.strength?.findExercises(token.name)[0] ?? '')}`;
    case 'period':
      return periodSql('date', token.period);
    case 'weekdays':
      return `isodow(date) IN (${token.days.join(', ')})`;
    case 'place': {
      const place = findPlace?.(token.name);
      return place && nearSql(place);
    }
    case 'unit':
      return inUnit(token.unit);
    default:
      return undefined;
  }
}

export async function glossaryOf(
  tokens: Token[],
  facts: Facts,
  places: QueryConfig['semantic_layer']['places'],
): Promise<string[]> {
  const findPlace = tokens.some(({ is }) => is === 'place') ? await placeFinder(places) : undefined;
  const lines = new Map<string, string>();
  for (const token of tokens) {
    const meaning = meaningOf(token, facts, findPlace);
    if (meaning && !lines.has(meaning)) lines.set(meaning, `"${token.text}": ${meaning}`);
  }
  return [...lines.values()];
}
