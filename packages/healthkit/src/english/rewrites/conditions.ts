// Words that open a condition only in some places.
import { hasAny, isOneOf, NAMING, OF_WORKOUTS, type Token } from '../token.ts';
import { isDayNoun, type Rewrite } from './rewrite.ts';

const onDays = ({ text }: Token): Token => ({ is: 'clause', relation: 'on', text });

const namesDailyMeasure = (tokens: Token[]) =>
  tokens.some(
    (token) => isOneOf(token, 'measure', 'sleep', 'burning', 'eating') && token.form !== 'drinking',
  );

/** "Heart rate when I run" is about the run and not its day, so "when" needs a day or a threshold. */
export const whenClause: Rewrite = ({ token, before, after }) => {
  if (token.is !== 'when') return undefined;
  if (hasAny(before, 'noun', 'clause')) return [onDays(token)];
  const hasOwnQuestion = hasAny(before, ...NAMING) || hasAny(after, 'what', 'count', 'amount');
  const testsDays = hasAny(after, 'threshold') || after.some(({ form }) => form === 'drinking');
  if (hasOwnQuestion && testsDays) return [onDays(token)];
  // Otherwise it says during what, as "while" does. With no figure, the workouts are listed.
  const asksFigure = hasAny(before, 'aggregate', 'extreme', 'habit');
  const isDuringWorkouts = asksFigure && hasAny(after, ...OF_WORKOUTS);
  const namesState = isDuringWorkouts || hasAny(after, 'sleep', 'walking', 'resting');
  const isDuring = hasAny(before, ...NAMING) && namesState;
  return isDuring && !hasAny(before, 'conjunction') ? [] : undefined;
};

/** In "days with a run and over 8,000 steps", "and" starts another condition. */
export const andClause: Rewrite = ({ token, before, after, next }) => {
  const joinsTopics = hasAny(before, ...NAMING) && hasAny(after, ...NAMING);
  if (token.is !== 'conjunction' || !joinsTopics || next?.is === 'period') return undefined;
  const countsDays =
    before.some(isDayNoun) && (hasAny(before, 'count', 'percent') || next?.is === 'negation');
  return countsDays || hasAny(before, 'clause', 'threshold') ? [onDays(token)] : undefined;
};

/** "Days I ran or swam" have either, and "do I run or swim more" compares them. */
export const eitherActivity: Rewrite = ({ token, previous, next, all }) => {
  const joinsActivities = previous?.is === 'activity' && next?.is === 'activity';
  if (token.form !== 'or' || !joinsActivities || hasAny(all, 'comparative')) return undefined;
  const either: Token = { is: 'conjunction', text: token.text };
  return [all.some(isDayNoun) ? { ...either, form: 'combined' } : either];
};

/** "Steps on workout days" and "sleep on leg days". */
export const kindOfDay: Rewrite = ({ token, previous, next, all }) => {
  const namesDays = isOneOf(token, ...OF_WORKOUTS, 'muscle') && isDayNoun(next);
  if (!namesDays || isOneOf(previous, 'activity', 'negation')) return undefined;
  return namesDailyMeasure(all) ? [onDays(token), token] : undefined;
};

/** A rest day has its own "day", which "steps on rest days" does not count. */
export const restDayNoun: Rewrite = ({ token, all }) =>
  token.form === 'rest' && namesDailyMeasure(all) ? [] : undefined;

/** "After a workout" may be the next minute, but "after a workout day" is the next day. */
export const afterADay: Rewrite = ({ token, after }) => {
  const isLoose = token.is === 'clause' && token.relation === 'loosely after';
  return isLoose && after.slice(0, 3).some(isDayNoun)
    ? [{ ...token, relation: 'after' }]
    : undefined;
};
