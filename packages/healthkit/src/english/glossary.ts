// Small models go wrong mostly on dates, tables and units, all of which the planner can read even
// in a question that it declines. So the model's prompt says what those phrases are in SQL.
import { conversion } from '../catalog/units.ts';
import { measureOf } from '../query/measures.ts';
import { periodSql } from '../query/periods.ts';
import { nearSql } from '../query/places.ts';
import type { Subject } from '../query/plan.ts';
import { fromWhere } from '../query/rows.ts';
import type { PresentType } from '../store/summary.ts';
import type { Phrase } from './rules.ts';
import type { Token } from './token.ts';

const STORED_UNITS = ['km', 'kg', 'min', 'kcal', 'mL'];

function rowsOf(subject: Subject, present: PresentType[]): string {
  const { table, where, value, unit } = measureOf(subject, undefined, present);
  const rows = fromWhere(table, where);
  if (subject.of === 'workouts') return rows;
  const unitText = unit === 'clock' ? 'minutes after midnight' : unit;
  return `${value} ${rows} (in ${unitText})`;
}

/** How to get a unit from the stored one: miles are `km / 1.609344`. */
function inUnit(unit: string): string | undefined {
  const stored = STORED_UNITS.find((one) => one !== unit && conversion(unit, one));
  return stored && `${stored} / ${conversion(unit, stored)?.scale}`;
}

function meaningOf(token: Token, present: PresentType[], hasFigure: boolean): string | undefined {
  switch (token.is) {
    case 'metric':
      return rowsOf({ of: 'metric', type: token.type }, present);
    case 'activity':
      return rowsOf({ of: 'workouts', types: token.types, quantity: undefined }, present);
    case 'figure':
      return token.figure === 'stages'
        ? undefined
        : rowsOf({ of: 'sleep', figure: token.figure }, present);
    case 'sleep':
      // In "deep sleep", the figure has said it all.
      return hasFigure ? undefined : rowsOf({ of: 'sleep', figure: 'asleep' }, present);
    case 'period':
      return periodSql('date', token.period);
    case 'weekdays':
      return `isodow(date) IN (${token.days.join(', ')})`;
    case 'place':
      return nearSql(token.place);
    case 'unit':
      return inUnit(token.unit);
    default:
      return undefined;
  }
}

export function glossaryOf(phrases: Phrase<Token>[], present: PresentType[]): string[] {
  const hasFigure = phrases.some(({ tokens }) => tokens.some(({ is }) => is === 'figure'));
  const lines = new Map<string, string>();
  for (const { text, tokens } of phrases) {
    for (const token of tokens) {
      const meaning = meaningOf(token, present, hasFigure);
      if (meaning && !lines.has(meaning)) lines.set(meaning, `"${text}": ${meaning}`);
    }
  }
  return [...lines.values()];
}
