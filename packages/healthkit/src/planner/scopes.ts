// Splits a question into its main clause and the days that it is about.
import { type Period, periodBefore } from '@vitals/core';
import type { Token } from './grammar.ts';
import { Decline, Slots } from './lexer.ts';
import { inSameYear } from './periods.ts';
import type { Condition, Plan, Scope, Threshold } from './plan.ts';
import { namesSubject, subjectOf } from './subjects.ts';

type Relation = (Token & { is: 'clause' })['relation'];

const OPPOSITE = { '>': '<=', '>=': '<', '<': '>=', '<=': '>' } as const;
const isAboutSleep = (tokens: Token[]) =>
  tokens.some((token) => token.is === 'sleep' || token.is === 'figure');

/** "Did not reach 10,000 steps" is a day below it, not a day without data. */
export function thresholdOf(slots: Slots<Token>): Threshold | undefined {
  const threshold = slots.take('threshold')?.threshold;
  return threshold && slots.take('negation')
    ? { ...threshold, operator: OPPOSITE[threshold.operator] }
    : threshold;
}

function conditionOf(tokens: Token[], relation: Relation, mainIsSleep: boolean): Condition {
  const slots = new Slots(tokens);
  const threshold = thresholdOf(slots);
  const isNegated = Boolean(slots.take('negation'));
  const subject = subjectOf(slots, threshold?.unit);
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
  // A night has the date of waking: the day after it, and the night before a day, share one date.
  const shift = {
    on: 0,
    after: isNight ? 0 : 1,
    'loosely after': isNight ? 0 : 1,
    before: mainIsSleep ? 0 : -1,
  }[relation];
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

function periodsOf(slots: Slots<Token>): Period[] {
  const [first, second, ...more] = slots.takeAll('period').map(({ period }) => period);
  if (first && !second && slots.take('earlier')) return [first, periodBefore(first)];
  return first && second ? [inSameYear(first, second), second, ...more] : first ? [first] : [];
}

const ANYWHERE: Token['is'][] = ['period', 'earlier', 'weekdays', 'comparison', 'condition'];

export function splitQuestion(given: Token[]): { main: Token[]; scopes: Plan['scopes'] } {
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
    ...said.map((clause) => conditionOf(clause.tokens, clause.relation, isAboutSleep(main))),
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
