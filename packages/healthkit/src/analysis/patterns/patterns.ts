// What goes with a measure, as the reply of `find_patterns`.
import { plural } from '@vitals/core';
import { quantile } from '@vitals/core/statistics';
import { difference, uniq } from 'es-toolkit';
import type { Series } from '../../query/series.ts';
import { figureText, readable } from '../wording.ts';
import { FEWEST_DAYS, FEWEST_DIFFERING } from './association.ts';
import { detectableEffect, differenceUnitOf, effectOf, nameOf } from './effects.ts';
import { lagsOf } from './factors.ts';
import type { Patterns } from './reply.ts';
import { searchPatterns } from './search.ts';

const MOST_FINDINGS = 10;
const MOST_UNTESTED_NAMED = 12;

const METHOD =
  'Weekdays and drift over a month or more were taken out, and the number of tests was allowed for. ' +
  'Each effect is against the other days, with a 95% interval. Going together does not show that ' +
  'one brings about the other.';
const TOO_FEW = `A test needs ${FEWEST_DAYS} days with both figures, each of which varies on ${FEWEST_DIFFERING} of them.`;

type Found = Omit<Patterns, 'start_date' | 'end_date'>;

function untestedSummary(target: Series, factors: Series[]): string {
  const name = nameOf(target);
  if (target.days.length < FEWEST_DAYS)
    return `There are too few days to look for patterns in ${name}.`;
  if (factors.length === 0)
    return `Nothing that is unrelated to ${name} by definition was recorded on these days.`;
  return `No factor could be tested against ${name}.`;
}

function summaryOf({ tested, findings, could_have_missed, unit }: Omit<Found, 'summary'>) {
  if (could_have_missed === null) return undefined;
  const tests = plural(tested, 'test');
  if (findings.length > 0) return `${plural(findings.length, 'clear pattern')} in ${tests}.`;
  const size = figureText(could_have_missed, unit);
  return `No clear pattern in ${tests}. An effect of under about ${size} could have been missed.`;
}

function untestedNotes(names: string[]): string[] {
  if (names.length === 0) return [];
  const others = names.length - MOST_UNTESTED_NAMED;
  const list = names.slice(0, MOST_UNTESTED_NAMED).join(', ');
  return [`Not tested: ${others > 0 ? `${list} and ${others} more` : list}. ${TOO_FEW}`];
}

export interface Asked {
  /** The factors were asked about, so each gets its estimate, clear or not. */
  isNamed: boolean;
  /** How many measures the question is about. Each has a search of its own. */
  searches: number;
}

export function patternsOf(target: Series, factors: Series[], { isNamed, searches }: Asked): Found {
  const candidates = factors.map((one) => ({ ...one, lags: lagsOf(target.measure, one.measure) }));
  const { tests, found } = searchPatterns(target.days, candidates, searches);
  const unclear = tests.filter((test) => !found.some(({ factor }) => factor === test.factor));
  const detectable = tests.map((test) => detectableEffect(target, test, searches * tests.length));
  const tried = uniq(tests.map(({ factor }) => nameOf(factor)));
  const left = found.length - MOST_FINDINGS;
  const patterns = {
    measure: nameOf(target),
    tested: tests.length,
    findings: found.slice(0, MOST_FINDINGS).map((test) => effectOf(target, test, true)),
    unclear: isNamed ? unclear.map((test) => effectOf(target, test, false)) : [],
    could_have_missed: tests.length > 0 ? readable(quantile(detectable, 0.5)) : null,
    unit: differenceUnitOf(target).unit,
    factors: tried,
    notes: [
      ...(tests.length > 0 ? [METHOD] : []),
      ...(found.length > 1 ? ['Factors that go with each other can show one pattern twice.'] : []),
      ...(left > 0 ? [`Left out: ${plural(left, 'less clear pattern')}.`] : []),
      ...untestedNotes(difference(factors.map(nameOf), tried)),
    ],
  };
  return { ...patterns, summary: summaryOf(patterns) ?? untestedSummary(target, factors) };
}
