// "Tell me about my last run", "splits of Sunday's run".

import { isOneDay } from '../../query/periods.ts';
import { Decline } from '../decline.ts';
import { HINTS, interpret } from '../interpret.ts';
import type { Kind } from '../token.ts';
import { hasCue, hasOnly, periodIn, withoutCues } from './parts.ts';
import type { AnalysisRule, Words, WorkoutAsked } from './request.ts';

const PARTS = ['splits', 'laps', 'intervals'] as const;
const USED: Kind[] = ['activity', 'workout', 'walking', 'order', 'period'];

function isOfOneWorkout(tokens: Words): boolean {
  const period = periodIn(tokens);
  const isSeveral =
    tokens.hasForm('plural', 'activity', 'workout') || tokens.one('order')?.end === 'oldest';
  return !isSeveral && (!period || isOneDay(period));
}

function unitOf(tokens: Words): WorkoutAsked['unit'] {
  const said = tokens.one('unit');
  if (said?.unit === 'km' || said?.unit === 'mi') return said.unit;
  if (said) throw new Decline('it cannot apply', said.text);
  return undefined;
}

/** "Splits of my longest run". */
export const recordWorkout: AnalysisRule = (said, facts) => {
  const tokens = withoutCues(said, 'inside', ...PARTS);
  if (!hasCue(said, 'inside', ...PARTS) || !tokens.has('extreme')) return undefined;
  const pick = interpret([...tokens.without('unit').list], facts);
  const [activity, other] = pick.activities ?? [];
  if (!activity || other || pick.limit !== 1 || pick.group_by)
    throw new Decline('it looks inside one workout at a time');
  const parts = PARTS.find((part) => hasCue(said, part));
  return { analysis: { kind: 'workout', activity, pick, parts, unit: unitOf(tokens) }, notes: [] };
};

export const workout: AnalysisRule = (said) => {
  const tokens = withoutCues(said, 'inside', ...PARTS);
  const types = tokens.all('activity').flatMap((token) => token.types);
  const [activity, other] = tokens.has('walking') ? ['WorkoutWalking', ...types] : types;
  if (hasCue(said, 'inside', ...PARTS)) {
    tokens.assertOnly(...HINTS, ...USED, 'unit');
    const namesWorkout = tokens.has('activity', 'workout', 'walking') || hasCue(said, ...PARTS);
    if (other || !namesWorkout || !isOfOneWorkout(tokens))
      throw new Decline('it looks inside one workout at a time');
  } else {
    // The latest workout of any kind, or of lifting, may be in Hevy alone, which a typed query reads too.
    const picksOne =
      tokens.has('order') || tokens.hasForm('definite', 'activity') || tokens.has('period');
    const isAccount = hasCue(said, 'account', 'summary') && tokens.has('activity') && !other;
    if (!isAccount || !picksOne || !hasOnly(tokens, ...USED) || tokens.has('amount'))
      return undefined;
    if (tokens.all('period').length > 1 || !isOfOneWorkout(tokens)) return undefined;
  }
  const parts = PARTS.find((part) => hasCue(said, part));
  const date = periodIn(tokens)?.to.toString();
  return { analysis: { kind: 'workout', activity, date, parts, unit: unitOf(tokens) }, notes: [] };
};
