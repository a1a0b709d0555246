// From a question's tokens to a query: its clauses, its subject, its period, and then its shape.

import { Temporal } from '@vitals/core';
import { isUndefined, omitBy } from 'es-toolkit';
import type { Facts } from '../query/facts.ts';
import { addsUp, isOfEvents } from '../query/measures/measure.ts';
import { calendarPeriod, dayCount, isOneDay, periodOf } from '../query/periods.ts';
import { type Filter, type Grouping, type Query, querySchema } from '../query/query.ts';
import { aggregateOf } from './aggregates.ts';
import { daysUpTo, shift } from './calendar.ts';
import { type Sentence, sentenceOf } from './clauses.ts';
import { conditionsOf } from './conditions.ts';
import { Decline } from './decline.ts';
import { mainFilters, passesWithAny } from './filters.ts';
import { asDaysWithout } from './negation.ts';
import { assertSharePeriods } from './own-periods.ts';
import { inContext } from './rewrites/index.ts';
import { shapeOf } from './shapes/index.ts';
import { type Asked, type Figure, usedIf } from './shapes/shape.ts';
import { assertOfWholeCycles } from './subjects/cycles.ts';
import { subjectOf } from './subjects/index.ts';
import { type Context, measuresOf, type Subject } from './subjects/subject.ts';
import { hasAny, isOneOf, type Kind, type Token } from './token.ts';
import { Tokens } from './tokens.ts';
import { unitsOf } from './units.ts';
import { whenOf } from './when/comparisons.ts';
import { periodsIn } from './when/periods.ts';
import type { When } from './when/side.ts';
import { withReadingsOnBothSides } from './when/sparse.ts';

/** These only tip the choice between readings, so none is lost where no rule looks at it. */
export const HINTS: Kind[] = [
  'what',
  'whether',
  'amount',
  'listing',
  'readings',
  'present',
  'perfect',
  'ever',
  'conjunction',
];
/** Each of these goes into the query, or is declined where it is read. */
const ALWAYS_USED: Kind[] = ['unit', 'threshold'];

const DAYS_OF_A_STALL = 56;

/** Each of several activities, lifts or muscles gets a row. */
const ROW_FOR_EACH: [Kind, Grouping][] = [
  ['activity', 'activity'],
  ['exercise', 'exercise'],
  ['muscle', 'muscle_group'],
];
const TOPICS: Kind[] = [
  'measure',
  'activity',
  'exercise',
  'muscle',
  'sleep',
  'eating',
  'burning',
  'quantity',
];

export function contextOf(sentence: Sentence, facts: Facts): Context {
  const { main, when } = sentence;
  const periods = periodsIn(sentence);
  return {
    tokens: main,
    facts,
    hasPeriod: periods.length > 0,
    isOneDay: periods.length > 0 && periods.every(isOneDay),
    isCompared: when.has('comparison') && periods.length < 2,
    isComparative: when.has('comparative'),
    hasCondition: sentence.conditions.length > 0,
  };
}

const listedKind = ({ tokens }: Context) =>
  ROW_FOR_EACH.find(([kind]) => tokens.all(kind).length > 1)?.[1];

/** "Runs and rides", "steps and sleep". The one figure of "longer runs" is no further topic. */
function hasSeveralTopics({ measures }: Subject, context: Context): boolean {
  if (listedKind(context)) return true;
  const topics = context.tokens.only(...TOPICS);
  const figures = topics.has('measure', 'sleep') ? topics : topics.without('activity');
  return measures.length > 1 && figures.list.length > 1;
}

function whenIn(sentence: Sentence, subject: Subject, context: Context): When {
  const { main } = sentence;
  // "My steps at noon" may be all of them until then.
  if (sentence.when.hasForm('clock', 'hours') && addsUp(subject.lead) && !isOfEvents(subject.lead))
    throw new Decline('it cannot apply', sentence.when.textOf('hours'));
  const conditions = sentence.conditions.map((clause) =>
    conditionsOf(clause, subject.lead, context),
  );
  const isEitherOr = sentence.when.hasForm('or', 'comparison') && !context.hasPeriod;
  const when = whenOf({
    when: sentence.when,
    conditions,
    periods: periodsIn(sentence),
    today: Temporal.PlainDate.from(context.facts.today),
    comparesTopics: hasSeveralTopics(subject, context) && (!main.has('conjunction') || isEitherOr),
    isOngoing: main.has('present', 'perfect'),
    isOfOneTime: main.has('whether') && !main.hasForm('now', 'whether'),
  });
  return withReadingsOnBothSides(when, subject.lead, context.facts.today);
}

function askedIn(subject: Subject, context: Context, when: When, filters: Filter[]): Asked {
  const { tokens } = context;
  const { start_date, end_date } = when;
  const hasSeveral = hasSeveralTopics(subject, context);
  return {
    // In "body fat in percent", the word is the subject's and asks for no share of days.
    tokens: subject.uses.includes('percent') ? tokens.without('percent') : tokens,
    lead: subject.lead,
    hasSeveralMeasures: measuresOf(subject.measures, context).length > 1,
    listsTopics: hasSeveral && tokens.has('conjunction'),
    listsKinds: listedKind(context) !== undefined,
    comparesTopics: hasSeveral && context.isCompared,
    filters,
    aggregate: aggregateOf(subject, context),
    days: start_date && end_date ? dayCount(periodOf(start_date, end_date)) : undefined,
    isNarrowed: Boolean(when.weekdays ?? when.start_time ?? when.conditions),
    hasCondition: when.conditions !== undefined,
    isCompared: when.compare_with !== undefined,
  };
}

/** "Runs and rides" get a row each, unless they are to be added up. */
function groupingOf(
  { group_by, order, aggregate }: Figure,
  context: Context,
): Grouping | undefined {
  const picksRows = order !== undefined || aggregate === 'list';
  const isOneFigure =
    aggregate === 'streak' || context.tokens.hasForm('combined', 'aggregate', 'conjunction');
  return group_by ?? (picksRows || isOneFigure ? undefined : listedKind(context));
}

/** By week, "the last 12 weeks" are 12 rows: this week and the 11 before it. */
function wholeSpans({ when }: Sentence, { group_by }: Figure): Pick<Query, 'start_date'> {
  const [first, other] = when.all('period');
  const length = first?.period.length;
  if (!length || other || length.span !== group_by || length.count === 1) return {};
  const inFirstSpan = shift(first.period.to, 1 - length.count, length.span);
  return { start_date: calendarPeriod(inFirstSpan, length.span).from.toString() };
}

/** HRV's records go by a day's mean. Hours that span the day make them those of single readings. */
function singleReadings({ main }: Sentence, { lead }: Subject): Pick<Query, 'start_time'> {
  const goesByDailyMean = lead.samples !== undefined && !addsUp(lead) && !lead.high;
  const asksRecord =
    main.has('extreme') || main.all('aggregate').some(({ aggregate }) => aggregate === 'range');
  return goesByDailyMean && asksRecord && main.has('readings') ? { start_time: '00:00' } : {};
}

const isBlank = (value: unknown) =>
  isUndefined(value) || (Array.isArray(value) && value.length === 0);

/** Parsing holds a question to the limits of any other query. */
export function queryOf(parts: Query): Query {
  const parsed = querySchema.safeParse(omitBy(parts, isBlank));
  if (!parsed.success) throw new Decline('it asks for more than one query can hold');
  return parsed.data;
}

/** A whole history that rose would hide that the last weeks did not. */
function withRecentWeeks(tokens: Token[], { today }: Facts): Token[] {
  const asksOfNow = tokens.some(({ form }) => form === 'stalling');
  if (!asksOfNow || hasAny(tokens, 'period', 'ever')) return tokens;
  const period = daysUpTo(Temporal.PlainDate.from(today), DAYS_OF_A_STALL);
  return [...tokens, { is: 'period', period, text: '' }];
}

/** A number says how many rows only beside a word such as "top" or "last". That of "best squat for 5" does not. */
function assertNumbersCount(tokens: Tokens<Token>): void {
  for (const number of tokens.only('number').list) {
    const next = tokens.next(number);
    const ranks = [tokens.previous(number), next].some((one) => isOneOf(one, 'extreme', 'order'));
    if (!ranks && next?.form !== 'plural') throw new Decline('it cannot apply', number.text);
  }
}

function sentenceIn(tokens: Token[], facts: Facts): Sentence {
  new Tokens(tokens).only('unknown').assertOnly();
  assertNumbersCount(new Tokens(tokens));
  assertSharePeriods(tokens);
  assertOfWholeCycles(new Tokens(tokens));
  const sentence = sentenceOf(inContext(withRecentWeeks(tokens, facts)));
  return asDaysWithout(sentence, subjectOf(contextOf(sentence, facts)));
}

export function interpret(tokens: Token[], facts: Facts): Query {
  const sentence = sentenceIn(tokens, facts);
  const context = contextOf(sentence, facts);
  const subject = subjectOf(context);
  const when = whenIn(sentence, subject, context);
  const filters = mainFilters(subject, context);
  const { uses, ...figure } = shapeOf(askedIn(subject, context, when, filters));

  const { main } = sentence;
  const isNegated = filters.some(({ negate }) => negate);
  main.assertOnly(
    ...HINTS,
    ...ALWAYS_USED,
    ...subject.uses,
    ...uses,
    ...usedIf(isNegated, 'negation'),
  );
  return queryOf({
    measures: subject.measures,
    activities: subject.activities,
    exercises: subject.exercises,
    muscle_groups: subject.muscle_groups,
    filters,
    ...figure,
    any_filter: (passesWithAny(context) && !figure.filters) || undefined,
    group_by: groupingOf(figure, context),
    ...singleReadings(sentence, subject),
    ...when,
    ...wholeSpans(sentence, figure),
    near: main.one('place')?.name,
    indoor: main.one('setting')?.isIndoor,
    units: unitsOf(subject, context),
  });
}
