// "Tell me about my last run", "splits of Sunday's run".

import { isOneDay } from '../../query/periods.ts';
import { Decline } from '../decline.ts';
import { HINTS } from '../interpret.ts';
import type { Kind, Token } from '../token.ts';
import { Tokens } from '../tokens.ts';
import { datesOf } from '../when/side.ts';
import { hasCue, hasOnly, periodIn, withoutCues } from './parts.ts';
import type { AnalysisRule, Words, WorkoutAsked } from './request.ts';

const PARTS = ['splits', 'laps', 'intervals'] as const;
const USED: Kind[] = ['activity', 'workout', 'walking', 'order', 'period'];

function isOfOneWorkout(tokens: Words): boolean {
  const period = periodIn(tokens);
  const isSeveral =
    tokens.hasForm('plural', 'activity', 'workout') || tokens.one('order')?.end === 'oldest';
  return !isSeveral && (!period || isOneDay(period) || tokens.has('extreme', 'order'));
}

/** Each split has its pace and its time. */
const isOfEachPart = (token: Token) =>
  token.is === 'quantity' && ['pace', 'duration', 'speed'].includes(token.quantity);

function unitOf(tokens: Words): WorkoutAsked['unit'] {
  const said = tokens.one('unit');
  if (said?.unit === 'km' || said?.unit === 'mi') return said.unit;
  if (said) throw new Decline('it cannot apply', said.text);
  return undefined;
}

/** "My longest run" and "my fastest ride". */
function pickOf(tokens: Words): WorkoutAsked['pick'] {
  const extreme = tokens.one('extreme');
  if (!extreme) return undefined;
  const isTop = extreme.end === 'max' && !tokens.has('order');
  if (isTop && extreme.sense === 'length') return 'longest';
  if (isTop && extreme.sense === 'speed') return 'fastest';
  throw new Decline('it cannot pick a workout by', extreme.text);
}

/** The latest workout of any kind, or of lifting, may be in Hevy alone, which a typed query reads too. */
function asksAccount(said: Words, tokens: Words): boolean {
  const picksOne = tokens.has('order', 'period') || tokens.hasForm('definite', 'activity');
  const isAccount = hasCue(said, 'account', 'summary') && tokens.all('activity').length === 1;
  const isPlain = hasOnly(tokens, ...USED) && !tokens.has('amount');
  return isAccount && picksOne && isPlain && tokens.all('period').length < 2;
}

export const workout: AnalysisRule = (said) => {
  const tokens = withoutCues(said, 'inside', ...PARTS);
  const types = tokens.all('activity').flatMap((token) => token.types);
  const [activity, other] = tokens.has('walking') ? ['WorkoutWalking', ...types] : types;
  if (hasCue(said, 'inside', ...PARTS)) {
    const rest = new Tokens(tokens.list.filter((token) => !isOfEachPart(token)));
    rest.assertOnly(...HINTS, ...USED, 'unit', 'extreme');
    const namesWorkout = tokens.has('activity', 'workout', 'walking') || hasCue(said, ...PARTS);
    if (other || !namesWorkout || !isOfOneWorkout(tokens))
      throw new Decline('it looks inside one workout at a time');
  } else if (other || !asksAccount(said, tokens) || !isOfOneWorkout(tokens)) return undefined;
  const parts = PARTS.find((part) => hasCue(said, part));
  const period = periodIn(tokens);
  const dates = period && (isOneDay(period) ? { date: period.to.toString() } : datesOf(period));
  const choice = { activity, ...dates, pick: pickOf(tokens) };
  return { analysis: { kind: 'workout', ...choice, parts, unit: unitOf(tokens) }, notes: [] };
};
