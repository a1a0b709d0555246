// Reads the comparison of a filter or a condition.

import { convert } from '../../catalog/units.ts';
import type { Facts } from '../facts.ts';
import { addsUp, type Measure, MINUTES_OF_A_DAY } from '../measures/measure.ts';
import type { Threshold } from '../plan.ts';
import type { Condition } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { answerUnit, BOUND_DECIMALS, symbolFor, unfitUnitError } from '../units.ts';

/** No figure comes near it, and converting it stays finite. */
const LARGEST_VALUE = 1e12;
const HOURS_OF_A_DAY = 24;

/** Minutes from the midnight of the row's date. */
function clockBound({ name, eveningFrom }: Measure, hour: number): number {
  if (hour < 0 || hour > HOURS_OF_A_DAY) {
    throw new InvalidQuery(
      `${hour} is no time of day for ${name}.`,
      'Give an hour from 0 to 24, such as 23.5.',
    );
  }
  const isEveningBefore = eveningFrom !== undefined && hour >= eveningFrom;
  return 60 * hour - (isEveningBefore ? MINUTES_OF_A_DAY : 0);
}

function unitText({ kind }: Measure, unit: string): string {
  if (kind === 'tally') return ' a day';
  if (unit === 'clock') return " o'clock";
  return unit === 'count' ? '' : ` ${unit}`;
}

/** A bare number is in the unit that an answer about that measure would have. */
export function thresholdIn(
  given: Condition,
  measure: Measure,
  askedUnits: string[],
  facts: Facts,
): Threshold | undefined {
  const { op, value, of_mean: isOfMean = false } = given;
  if (op === undefined && value === undefined && !given.unit && !isOfMean) return undefined;
  if (op === undefined || value === undefined) {
    throw new InvalidQuery(
      `The test of ${measure.name} is incomplete.`,
      'Give both op and value, or none of op, value, unit and of_mean.',
    );
  }
  if (isOfMean && addsUp(measure)) {
    throw new InvalidQuery(
      `of_mean is for readings such as HeartRate, and ${measure.name} adds up.`,
      'Leave out of_mean.',
    );
  }
  if (Math.abs(value) > LARGEST_VALUE) {
    throw new InvalidQuery(`${value} is out of range.`, `A value can reach ${LARGEST_VALUE}.`);
  }
  const meantIn = given.unit ?? answerUnit(measure, askedUnits, facts);
  const unit = symbolFor(meantIn, measure);
  const stored = unit && convert(value, unit, measure.unit);
  if (!unit || typeof stored !== 'number') throw unfitUnitError(meantIn, measure);
  const bound = unit === 'clock' ? clockBound(measure, value) : stored;
  return {
    operator: op,
    bound: Number(bound.toFixed(BOUND_DECIMALS)),
    text: `${op} ${value}${unitText(measure, unit)}`,
    isOfMean,
  };
}
