// Splits a question into its main clause and the days that it is about.
import { type Period, periodBefore } from '@vitals/core';
import { Decline } from '../query/decline.ts';
import type { Condition, Plan, Scope, Threshold } from '../query/plan.ts';
import { inSameYear } from './periods.ts';
import { Slots } from './slots.ts';
import { namesSubject, subjectOf } from './subjects.ts';
import type { Token } from './token.ts';

type Relation = (Token & { is: 'clause' })['relation'];

const OPPOSITE = { '>': '<=', '>=': '<', '<': '>=', '<=': '>' } as const;
const isAboutSleep = (tokens: Token[]) =>
  tokens.some((token) => token.is === 'sleep' || token.is === 'figure');

/**
 * "Did not reach 10,000 steps" is a day below it, not a day without data. But a day without a run
 * over 10 km may have no run at all, so there the negation stays.
 */
export function thresholdOf(slots: Slots<Token>, isAboutDays: boolean): Threshold | undefined {
  const threshold = slots.take('threshold')?.threshold;
  const staysNegated = isAboutDays && (slots.has('activity') || slots.has('workout'));
  return threshold && !staysNegated && slots.take('negation')
    ? { ...threshold, operator: OPPOSITE[threshold.operator], isOfAll: true }
    : threshold;
}

function conditionOf(tokens: Token[], relation: Relation, main: Token[]): Condition {
  const mainIsSleep = isAboutSleep(main);
  const slots = new Slots(tokens);
  const threshold = thresholdOf(slots, true);
  const isNegated = Boolean(slots.take('negation'));
  const subject = subjectOf(slots, threshold);
  slots.take('habit');
  slots.take('present');
  const noun = slots.take('noun');
  slots.take('night');
  slots.finish();
  const isEvent = subject.of === 'workouts' || (subject.of === 'sleep' && subject.figure === 'nap');
  const isNight = subject.of === 'sleep' && !isEvent;
  if ((!threshold && !isEvent) || (noun && noun.grain !== 'day'))
    throw new Decline('a condition is incomplete');
  if (relation === 'loosely after' && !mainIsSleep && !isNight)
    throw new Decline('it cannot tell how long after');
  const mayBeOwn =
    subject.of === 'metric'
      ? subject.type === 'HeartRate' && main.some(({ is }) => is === 'activity' || is === 'workout')
      : subject.of === 'sleep' && isEvent && mainIsSleep;
  if (mayBeOwn && relation === 'on')
    throw new Decline('it cannot tell whether the condition is about the whole day');
  // A night has the date of waking: the day after it, and the night before a day, share one date.
  const after = isNight && !mainIsSleep ? 0 : 1;
  const before = mainIsSleep && !isNight ? 0 : -1;
  const shift = { on: 0, after, 'loosely after': after, before }[relation];
  return { subject, threshold, isNegated, shift };
}

/** Marks where a clause starts that has no word of its own, as "workout days" and "when I ran" have not. */
function withClauses(tokens: Token[]): Token[] {
  const on: Token = { is: 'clause', relation: 'on' };
  return tokens.flatMap((token, at): Token[] => {
    const [before, next] = [tokens.slice(0, at), tokens[at + 1]];
    // "Heart rate when I run" is about the run and not its day, so "when" needs a day or a threshold.
    const isAboutDays =
      before.some((one) => one.is === 'noun' || one.is === 'clause') ||
      (before.some(namesSubject) && tokens.slice(at).some((one) => one.is === 'threshold'));
    if (token.is === 'when' && isAboutDays) return [on];
    if (
      token.is === 'conjunction' &&
      before.some((one) => one.is === 'clause' || one.is === 'threshold') &&
      next &&
      next.is !== 'period'
    )
      return [on];
    const isKindOfDay =
      ['workout', 'exercise', 'activity'].includes(token.is) &&
      next?.is === 'noun' &&
      next.grain === 'day';
    const hasOther = tokens.some((one) =>
      ['metric', 'sleep', 'figure', 'burning'].includes(one.is),
    );
    return isKindOfDay && hasOther && before.at(-1)?.is !== 'activity' ? [on, token] : [token];
  });
}

function weekdaysOf(tokens: Token[]): number[][] {
  return tokens.flatMap((token, at) => {
    if (token.is !== 'weekdays') return [];
    const isExcluded = tokens[at - 1]?.is === 'exclusion' || tokens[at - 1]?.is === 'negation';
    return [
      isExcluded ? [1, 2, 3, 4, 5, 6, 7].filter((day) => !token.days.includes(day)) : token.days,
    ];
  });
}

function earlierThan(period: Period, { span }: Token & { is: 'earlier' }): Period {
  if (!span) return periodBefore(period);
  const to = period.to
    .add({ days: 1 })
    .subtract({ [span]: 1 })
    .subtract({ days: 1 });
  if (to.toString() >= period.from.toString()) throw new Decline('the two periods overlap');
  return { from: period.from.subtract({ [span]: 1 }), to };
}

function periodsOf(slots: Slots<Token>): Period[] {
  const [first, second, ...more] = slots.takeAll('period').map(({ period }) => period);
  const earlier = !second && slots.take('earlier');
  if (first && earlier) return [first, earlierThan(first, earlier)];
  if (earlier) throw new Decline('it cannot tell before what');
  return first && second ? [inSameYear(first, second), second, ...more] : first ? [first] : [];
}

const ANYWHERE: Token['is'][] = ['period', 'earlier', 'weekdays', 'comparison', 'condition'];

export function splitQuestion(given: Token[]): { main: Token[]; scopes: Plan['scopes'] } {
  if (given.some((token, at) => token.is === 'earlier' && given[at + 1]?.is === 'period'))
    throw new Decline('it cannot count back from a date');
  const weekdays = weekdaysOf(given);
  const isSpent = (token: Token, next?: Token) =>
    next?.is === 'weekdays' && ['exclusion', 'negation'].includes(token.is);
  const tokens = withClauses(given.filter((token, at) => !isSpent(token, given[at + 1])));
  const shared = new Slots(tokens.filter((token) => ANYWHERE.includes(token.is)));

  const main: Token[] = [];
  const clauses: { relation: Relation; tokens: Token[] }[] = [];
  for (const [at, token] of tokens.entries()) {
    // "… on average" and "… by month" can follow a clause.
    const isAfterthought = at === tokens.length - 1 && token.is === 'aggregate';
    const isMain = isAfterthought || token.is === 'grouping' || token.is === 'unit';
    // In "after nights with …" the first word of the clause gives its relation.
    const isOpen = clauses.at(-1)?.tokens.every((one) => one.is === 'noun' || one.is === 'night');
    if (token.is === 'clause') {
      if (!isOpen || token.relation !== 'on')
        clauses.push({ relation: token.relation, tokens: [] });
    } else if (!ANYWHERE.includes(token.is))
      (isMain ? main : (clauses.at(-1)?.tokens ?? main)).push(token);
  }
  const said = clauses.filter((clause) =>
    clause.tokens.some((token) => token.is !== 'noun' && token.is !== 'night'),
  );
  if (clauses.some((clause) => clause.relation !== 'on' && !said.includes(clause)))
    throw new Decline('a condition is incomplete');
  // In "days with over 10,000 steps", and in "runs with over 500 calories", the clause is the question.
  const [first] = said;
  const isOwn =
    first?.relation === 'on' && !(main.some(namesSubject) && first.tokens.some(namesSubject));
  if (isOwn && !first.tokens.some((token) => token.is === 'negation' && said.length > 1))
    main.push(...(said.shift()?.tokens ?? []));
  const conditions = [
    ...said.map((clause) => conditionOf(clause.tokens, clause.relation, main)),
    ...shared.takeAll('condition').map(({ condition }) => condition),
  ];

  const periods = periodsOf(shared);
  const scope: Scope = { period: periods[0], weekdays: weekdays[0], conditions };
  if (shared.has('earlier')) shared.finish();
  if (!shared.take('comparison')) {
    if (periods.length > 1 || weekdays.length > 1)
      throw new Decline('the question has more than one period');
    return { main, scopes: [scope] };
  }
  const sides = main.filter((token) => token.is !== 'conjunction');
  const counts = [periods.length, weekdays.length];
  if (Math.max(...counts) === 2 && Math.min(...counts) < 2) {
    return {
      main: sides,
      scopes: [scope, { period: periods.at(-1), weekdays: weekdays.at(-1), conditions }],
    };
  }
  if (Math.max(...counts) > 1 || conditions.length !== 2)
    throw new Decline('it cannot tell what to compare');
  return {
    main: sides,
    scopes: [
      { ...scope, conditions: conditions.slice(0, 1) },
      { ...scope, conditions: conditions.slice(1) },
    ],
  };
}
