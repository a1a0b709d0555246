// Tries each factor against a measure, and keeps what is more than chance.
import { uniqBy } from 'es-toolkit';
import type { DayValue } from '../../query/series.ts';
import { type Association, associationOf } from './association.ts';
import { beyondChance } from './chance.ts';

export interface Candidate {
  days: DayValue[];
  lags: number[];
}

export interface Test<Factor> extends Association {
  factor: Factor;
  lagDays: number;
}

/** A factor is found at most once, at its clearest lag. */
export function searchPatterns<Factor extends Candidate>(
  measure: DayValue[],
  factors: Factor[],
  searches = 1,
) {
  const tests = factors.flatMap((factor) =>
    factor.lags.flatMap((lagDays): Test<Factor>[] => {
      const association = associationOf(measure, factor.days, lagDays);
      return association ? [{ ...association, factor, lagDays }] : [];
    }),
  );
  return { tests, found: uniqBy(beyondChance(tests, searches), ({ factor }) => factor) };
}
