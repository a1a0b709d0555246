// Which of many tests are more than chance.
import { criticalT } from '@vitals/core/statistics';
import type { Association } from './association.ts';

/** Under the 5% that is promised, since the tests are not exact on skewed days. */
const ANY_FALSE_FINDING = 0.03;
/** An effect that "could have been missed" is one that would be found this often, or less. */
const POWER = 0.8;

/** Holm's procedure (1979). Gives the clear ones, clearest first. `searches` share the risk. */
export function beyondChance<Test extends Pick<Association, 'chance'>>(
  tests: Test[],
  searches = 1,
): Test[] {
  const clearestFirst = tests.toSorted((a, b) => a.chance - b.chance);
  const firstUnclear = clearestFirst.findIndex(
    ({ chance }, rank) => chance > ANY_FALSE_FINDING / searches / (tests.length - rank),
  );
  return firstUnclear < 0 ? clearestFirst : clearestFirst.slice(0, firstUnclear);
}

/** The least slope that would usually have been found among so many tests. */
export function detectableSlope({ standardError, degrees }: Association, tests: number): number {
  const needed = criticalT(ANY_FALSE_FINDING / tests, degrees);
  return standardError * (needed + criticalT(2 * (1 - POWER), degrees));
}
