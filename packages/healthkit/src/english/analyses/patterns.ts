// "Does caffeine affect my sleep", "what affects my HRV", "do I lift more after good sleep".

import { isEqual } from 'es-toolkit';
import type { Facts } from '../../query/facts.ts';
import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import { isOfNights, isOfSets } from '../../query/measures/measure.ts';
import { canBeInHevy } from '../../query/measures/tables.ts';
import { ACTIVITY_FAMILIES } from '../../query/names.ts';
import { isOneDay } from '../../query/periods.ts';
import { Decline } from '../decline.ts';
import type { Subject } from '../subjects/subject.ts';
import { isOneOf, type Token } from '../token.ts';
import { Tokens } from '../tokens.ts';
import { canHappen, isFood, isOfWorkouts } from '../traits.ts';
import { datesOf } from '../when/side.ts';
import { hasCue, isCue, namesTopic, periodIn, subjectIn, withoutCues } from './parts.ts';
import type { AnalysisAsked, AnalysisRule, Words } from './request.ts';

interface Side extends Subject {
  name: string;
  /** A word such as "hard" or "good", which no measure tells. */
  quality: string | undefined;
}

const QUALITIES = /\b(?:hard|heavy|big|good|bad|badly|poor|poorly|rough|decent|better|worse)\b/;

/** The analysis tries the lags that make sense, so "that night" and "the next day" add nothing. */
function topicOf(tokens: Words): Words {
  const words = withoutCues(tokens, 'degree', 'level', 'factors', 'everything', 'link');
  const said = words.without('comparative', 'period', 'habit', 'to');
  return new Tokens(said.list.filter((token) => token.is !== 'noun' || token.grain !== 'day'));
}

/** "Lift more" is about what was moved, and "walk more" about steps. */
function sideOf(tokens: Words, facts: Facts): Side {
  const topic = topicOf(tokens).without('whether', 'amount');
  const asksLoad =
    tokens.has('comparative') && topic.has('activity', 'eating') && !topic.has('quantity');
  const amount: Token[] = asksLoad ? [{ is: 'amount', text: '' }] : [];
  const namesNight = topic.has('night') && topic.has('measure', 'sleep');
  const words = namesNight || !namesTopic(topic) ? topic : topic.without('night');
  const subject = subjectIn(new Tokens([...amount, ...words.list]), facts);
  // An analysis takes one measure, and its reply names it.
  const [name, other] = subject.measures.map((one) =>
    one === 'blood_pressure' ? 'BloodPressureSystolic' : one,
  );
  const isOfTimeSpent = isOfWorkouts(subject.lead) && !topic.has('quantity', 'measure');
  const quality = tokens.list.find(({ text }) => QUALITIES.test(text))?.text;
  if (isOfTimeSpent) return { ...subject, name: 'workout_duration', quality };
  if (!name || other) throw new Decline('it looks for a link between one measure and one other');
  return { ...subject, name, quality };
}

function activityOf({ activities = [], lead }: Side): string | undefined {
  if (activities.length === 0 || isOfSets(lead)) return undefined;
  const [family] =
    Object.entries(ACTIVITY_FAMILIES).find(([, types]) => isEqual(types, activities)) ?? [];
  if (!family && activities.length > 1) throw new Decline('it looks for a link with one activity');
  return family ?? activities[0];
}

/** What affects "my lifts" affects what is lifted, and not how long it takes. */
function asOutcome(side: Side, { strength }: Facts): Side {
  const { name, activities = [] } = side;
  const isLifting = name === 'workout_duration' && activities.length > 0 && canBeInHevy(activities);
  return strength && isLifting ? { ...side, name: 'strength_volume', activities: [] } : side;
}

function asked(tokens: Words, target: Side, factor?: Side): AnalysisAsked {
  const sides = factor ? [target, factor] : [target];
  const [exercise, otherExercise] = sides.flatMap(({ exercises = [] }) => exercises);
  const [activity] = sides.flatMap((side) => activityOf(side) ?? []);
  // One activity, or one exercise, would apply to both sides.
  const sharesChoice = factor?.lead.table === target.lead.table && (exercise ?? activity);
  if (otherExercise || sharesChoice) throw new Decline('it cannot link two kinds of training');
  const period = periodIn(tokens);
  if (period && isOneDay(period)) throw new Decline('one day shows no pattern');
  const names = { measure: target.name, factor: factor?.name, activity, exercise };
  const notes = sides.flatMap(({ name, quality }) =>
    quality
      ? `${JSON.stringify(quality)} was taken as more or less ${name}, and as nothing else.`
      : [],
  );
  return { analysis: { kind: 'patterns', ...names, ...(period && datesOf(period)) }, notes };
}

/** In a link, what a person does is the factor, and how the body is the measure. */
function asResponse({ lead }: Side): number {
  if (isFood(lead) || (lead.table.row === 'day' && lead.kind === 'amount')) return 0;
  if (lead.kind === 'reading') return 3;
  return isOfNights(lead) ? 2 : 1;
}

function link(tokens: Words, facts: Facts): AnalysisAsked {
  const isJoint = (token: Token) =>
    isCue(token, 'link') ||
    isOneOf(token, 'conjunction', 'comparison', 'to') ||
    (token.is === 'clause' && token.relation === 'with');
  const parts: Token[][] = [[]];
  for (const token of tokens.list) {
    if (isJoint(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const all = parts.map((part) => new Tokens(part));
  for (const part of all.filter((one) => !namesTopic(one))) {
    topicOf(part).assertOnly('what', 'whether', 'listing', 'present', 'readings', 'amount');
  }
  const sides = all.filter(namesTopic).map((part) => sideOf(part, facts));
  const [target, factor, third] = sides.toSorted((a, b) => asResponse(b) - asResponse(a));
  if (!target || third) throw new Decline('it looks for a link between one measure and one other');
  return asked(tokens, target, factor);
}

/** "The most" of "what affects my sleep the most" is answered by the sizes of the effects. */
function ofAnyFactor(tokens: Words, target: Words, opening: Words, facts: Facts): AnalysisAsked {
  const isOpen = opening.has('what') || hasCue(opening, 'everything', 'factors');
  if (!isOpen) throw new Decline('it cannot tell what is to affect what');
  topicOf(opening).assertOnly('what', 'whether', 'extreme', 'listing');
  const last = target.without('period').list.at(-1);
  return asked(
    tokens,
    sideOf(
      last?.is === 'extreme' ? new Tokens(target.list.filter((token) => token !== last)) : target,
      facts,
    ),
  );
}

function effect(tokens: Words, verb: Token, facts: Facts): AnalysisAsked {
  const [before, after] = [tokens.before(verb), tokens.after(verb)];
  const [acting, affected] = isCue(verb, 'follows') ? [after, before] : [before, after];
  if (namesTopic(acting))
    return asked(tokens, asOutcome(sideOf(affected, facts), facts), sideOf(acting, facts));
  // "The effect of caffeine on sleep" has both after its noun.
  const onWord = affected.list.find((token) => isCue(token, 'upon'));
  if (!onWord) return ofAnyFactor(tokens, affected, acting, facts);
  topicOf(acting).assertOnly('what', 'whether', 'listing', 'amount');
  return asked(
    tokens,
    sideOf(affected.after(onWord), facts),
    sideOf(affected.before(onWord), facts),
  );
}

const measuresIn = (tokens: Words, facts: Facts) =>
  tokens.all('measure').flatMap(({ name }) => HEALTH_MEASURES.find(name, facts));

/** "More sleep" and "good sleep" have no threshold, so they are no condition of a typed query. */
function vagueCondition(tokens: Words, facts: Facts): AnalysisAsked | undefined {
  const joint = tokens.list.find((token) => isOneOf(token, 'clause', 'when'));
  if (!joint || tokens.has('threshold', 'hours', 'comparison', 'negation')) return undefined;
  if (joint.is === 'clause' && joint.relation === 'before') return undefined;
  const [main, condition] = [tokens.before(joint), tokens.after(joint)];
  // Each day has some caffeine or water, or else none was logged.
  const isAlwaysThere = measuresIn(condition, facts).some((one) => isFood(one) && !canHappen(one));
  const isVague =
    isAlwaysThere || condition.has('comparative') || hasCue(condition, 'degree', 'level');
  if (!isVague || !main.has('comparative') || !namesTopic(main) || !namesTopic(condition))
    return undefined;
  return asked(tokens, sideOf(main, facts), sideOf(condition, facts));
}

export const patterns: AnalysisRule = (tokens, facts) => {
  const verb = tokens.list.find((token) => isCue(token, 'acts', 'follows'));
  if (verb) return effect(tokens, verb, facts);
  return hasCue(tokens, 'link') ? link(tokens, facts) : vagueCondition(tokens, facts);
};
