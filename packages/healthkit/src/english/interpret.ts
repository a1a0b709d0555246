// From a question's tokens to a query: its clauses, its subject, its period, and then its shape.
import { Temporal } from '@vitals/core';
import { isUndefined, omitBy, uniq } from 'es-toolkit';
import type { Facts } from '../query/facts.ts';
import { HEALTH_MEASURES } from '../query/measures/health.ts';
import { isOfEvents } from '../query/measures/measure.ts';
import { calendarPeriod, dayCount, isOneDay, periodOf } from '../query/periods.ts';
import { isSpan } from '../query/plan.ts';
import { type Aggregate, type Filter, type Query, querySchema } from '../query/query.ts';
import { fitsUnit } from '../query/units.ts';
import { shift } from './calendar.ts';
import { type Sentence, sentenceOf } from './clauses.ts';
import { canHappen, conditionsOf, filtersOf } from './conditions.ts';
import { Decline } from './decline.ts';
import { inContext } from './rewrites.ts';
import { type Shape, shapeOf } from './shapes.ts';
import { periodsIn, whenOf } from './sides.ts';
import { type Setting, type Subject, subjectOf } from './subjects.ts';
import type { Kind, Token } from './token.ts';
import { Tokens } from './tokens.ts';

/** What these say is taken into account wherever it matters. */
const ALWAYS_USED: Kind[] = [
  'what',
  'whether',
  'amount',
  'listing',
  'present',
  'ever',
  'conjunction',
  'unit',
  'threshold',
];

/** "Average total sleep" is a mean, and a trend in averages is a trend. */
function aggregateIn(tokens: Tokens<Token>): Aggregate | undefined {
  const said = tokens.all('aggregate');
  const weaker = said.some(({ aggregate }) => aggregate === 'total') ? 'total' : 'mean';
  const [first, second] = said.filter(({ aggregate }) => said.length === 1 || aggregate !== weaker);
  if (second) throw new Decline('it cannot also apply', second.text);
  return first?.aggregate;
}

function settingOf({ main, when }: Sentence, facts: Facts): Setting {
  const periods = periodsIn(when);
  return {
    tokens: main,
    facts,
    hasPeriod: periods.length > 0,
    isOneDay: periods.length > 0 && periods.every(isOneDay),
    isCompared: when.has('comparison') && periods.length < 2,
  };
}

/** The days on which something did not happen are days of the data, under a condition. */
function asDaysWithout(sentence: Sentence, facts: Facts): Sentence {
  const { main, conditions } = sentence;
  if (!main.has('negation')) return sentence;
  const { lead, uses } = subjectOf(settingOf(sentence, facts));
  const staysWithRows = main.has('threshold') && !(isOfEvents(lead) && main.has('noun'));
  if (staysWithRows || !(canHappen(lead) || main.has('threshold'))) return sentence;
  const isOfCondition = ({ is }: Token) => [...uses, 'negation', 'threshold'].includes(is);
  const days: Token[] = [
    { is: 'measure', name: 'days', text: '' },
    { is: 'noun', grain: 'day', text: '' },
  ];
  return {
    ...sentence,
    main: new Tokens([...main.list.filter((token) => !isOfCondition(token)), ...days]),
    conditions: [
      { relation: 'on', tokens: new Tokens(main.list.filter(isOfCondition)) },
      ...conditions,
    ],
  };
}

function ownFilters(subject: Subject, setting: Setting): Filter[] {
  const filters = filtersOf(subject, setting);
  if (filters.length > 0 && subject.measures.length > 1 && !isOfEvents(subject.lead)) {
    throw new Decline(
      'it cannot tell which measure is meant by',
      setting.tokens.all('threshold')[0]?.text,
    );
  }
  const isNegated = setting.tokens.has('negation') && filters.length === 1;
  return isNegated ? filters.map((filter) => ({ ...filter, negate: true })) : filters;
}

/** The answer is in the unit of a threshold, unless another is asked for. */
function unitsOf({ lead }: Subject, { tokens }: Setting): string[] {
  const ofThresholds = tokens
    .all('threshold')
    .flatMap(({ unit }) =>
      unit && (fitsUnit(unit, lead) || (lead.name === 'workouts' && unit === 'mi')) ? unit : [],
    );
  const named = tokens.all('unit').map(({ unit }) => unit);
  // "Pace in miles" is per mile.
  const perDistance =
    lead.unit === 'min/km'
      ? named.map((unit) => `min/${unit}`).filter((unit) => fitsUnit(unit, lead))
      : [];
  return uniq([...named, ...perDistance, ...ofThresholds]);
}

/** "Runs and rides" get a row each, unless they are to be added up. */
function groupingOf(shape: Shape, { tokens }: Setting): Query['group_by'] {
  const isOneFigure =
    shape.order ||
    shape.aggregate === 'list' ||
    shape.aggregate === 'streak' ||
    tokens.all('aggregate').some(({ text }) => text === 'combined');
  if (shape.group_by || isOneFigure) return shape.group_by;
  if (tokens.all('activity').length > 1) return 'activity';
  if (tokens.all('exercise').length > 1) return 'exercise';
  return tokens.all('muscle').length > 1 ? 'muscle_group' : undefined;
}

function whenIn(sentence: Sentence, subject: Subject, setting: Setting) {
  const { main, when } = sentence;
  const conditions = sentence.conditions.map((clause) =>
    conditionsOf(clause, subject.lead, setting),
  );
  const said = {
    when,
    conditions,
    periods: periodsIn(when),
    today: Temporal.PlainDate.from(setting.facts.today),
  };
  const naming = main.list.filter(({ is }) =>
    [
      'measure',
      'activity',
      'exercise',
      'muscle',
      'sleep',
      'eating',
      'burning',
      'quantity',
    ].includes(is),
  );
  const hasSeveral =
    subject.measures.length > 1 ||
    (['activity', 'exercise', 'muscle'] as const).some((kind) => main.all(kind).length > 1);
  return whenOf(said, hasSeveral && naming.length > 1 && !main.has('conjunction'));
}

/** By week, "the last 12 weeks" are 12 rows: this week and the 11 before it. */
function wholeSpans({ when }: Sentence, grouping: Query['group_by'], { today }: Facts) {
  const [period, other] = when.all('period');
  const [, count, span] = /(\d+) (week|month|year)s$/.exec(period?.text ?? '') ?? [];
  if (other || !isSpan(grouping) || span !== grouping) return {};
  const first = shift(Temporal.PlainDate.from(today), 1 - Number(count), grouping);
  return { start_date: calendarPeriod(first, grouping).from.toString() };
}

const isBlank = (value: unknown) =>
  isUndefined(value) || (Array.isArray(value) && value.length === 0);

/** Parsing holds a question to the limits of any other query. */
function queryOf(parts: Query): Query {
  const parsed = querySchema.safeParse(omitBy(parts, isBlank));
  if (!parsed.success) throw new Decline('it asks for more than one query can hold');
  return parsed.data;
}

export function interpret(tokens: Token[], facts: Facts): Query {
  new Tokens(tokens.filter(({ is }) => is === 'unknown')).assertOnly();
  const sentence = asDaysWithout(sentenceOf(inContext(tokens)), facts);
  const setting = settingOf(sentence, facts);
  const subject = subjectOf(setting);
  const { lead, uses, ...choice } = subject;
  const when = whenIn(sentence, subject, setting);
  const filters = ownFilters(subject, setting);

  const { main } = sentence;
  const { uses: shapeUses, ...shape } = shapeOf({
    tokens: main.without(...uses.filter((kind) => kind === 'percent')),
    lead,
    measureCount: subject.measures.flatMap((name) => HEALTH_MEASURES.find(name, facts)).length,
    filters,
    aggregate: aggregateIn(main),
    days:
      when.start_date && when.end_date
        ? dayCount(periodOf(when.start_date, when.end_date))
        : undefined,
    isNarrowed: Boolean(when.weekdays ?? when.start_time ?? when.conditions),
    isCompared: when.compare_with !== undefined,
  });
  main.assertOnly(
    ...ALWAYS_USED,
    ...uses,
    ...shapeUses,
    ...(filters.some(({ negate }) => negate) ? (['negation'] as const) : []),
  );
  return queryOf({
    ...choice,
    filters,
    ...shape,
    group_by: groupingOf({ ...shape, uses }, setting),
    ...when,
    ...wholeSpans(sentence, shape.group_by, facts),
    near: main.one('place')?.name,
    indoor: main.one('setting')?.isIndoor,
    units: unitsOf(subject, setting),
  });
}

/** The measures and the period of a question that cannot be read as a whole. */
export function draftOf(tokens: Token[], facts: Facts): Query | undefined {
  const kept: Kind[] = [
    'measure',
    'activity',
    'exercise',
    'muscle',
    'quantity',
    'sleep',
    'night',
    'workout',
    'exercising',
    'walking',
    'eating',
    'burning',
    'conjunction',
  ];
  const periods = tokens.filter(({ is }) => is === 'period').slice(0, 2);
  const known = tokens.filter(({ is }) => is !== 'unknown');
  const named = tokens.filter(({ is }) => kept.includes(is));
  const firstNamed = named.filter(({ is }) => is === 'measure' || is === 'sleep').slice(0, 1);
  for (const some of [known, [...named, ...periods], [...firstNamed, ...periods]]) {
    try {
      return interpret(some, facts);
    } catch (error) {
      if (!(error instanceof Decline)) throw error;
    }
  }
  return undefined;
}
