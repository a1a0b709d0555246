// The shapes that a question can have. The first that fits says how to aggregate, group and order.
import { uniq } from 'es-toolkit';
import { isCounted } from '../query/aggregates.ts';
import { addsUp, isOfEvents, isOfNights, type Measure } from '../query/measures/measure.ts';
import { isSpan } from '../query/plan.ts';
import type { Aggregate, Filter, Grouping, Query } from '../query/query.ts';
import { canHappen } from './conditions.ts';
import { Decline } from './decline.ts';
import type { Kind, Token } from './token.ts';
import type { Tokens } from './tokens.ts';

/** The main clause, once its subject and its period are read. */
export interface Asked {
  tokens: Tokens<Token>;
  lead: Measure;
  measureCount: number;
  filters: Filter[];
  /** The aggregate that it names. */
  aggregate: Aggregate | undefined;
  /** Of its period. Undefined without one. */
  days: number | undefined;
  /** By weekdays, times of day or conditions. */
  isNarrowed: boolean;
  isCompared: boolean;
}

export interface Shape
  extends Pick<Query, 'aggregate' | 'group_by' | 'per' | 'order' | 'limit' | 'filters'> {
  /** The kinds of token that it has accounted for. */
  uses: Kind[];
}
type ShapeRule = (asked: Asked) => Shape | undefined;

const SEVERAL = 5;
/** A longer period is shown by month. */
const MOST_DAYS_SHOWN = 120;
/** Read so often that a list of readings is no answer. */
const FREQUENT =
  /^(HeartRate|BloodGlucose|RespiratoryRate|OxygenSaturation|HeartRateVariability\w+|Walking\w+|\w+AudioExposure)$/;

const grainsOf = ({ tokens }: Asked, kind: 'noun' | 'rate' | 'grouping') =>
  tokens.all(kind).map(({ grain }) => grain);
const hasOnlyDayNouns = (asked: Asked) => grainsOf(asked, 'noun').every((grain) => grain === 'day');
const hasDayNoun = (asked: Asked) => asked.tokens.has('noun') && hasOnlyDayNouns(asked);
const dayNoun = (asked: Asked): Kind[] => (hasOnlyDayNouns(asked) ? ['noun'] : []);

/** "How much do I sleep" asks what is usual, but "how much do I weigh" what is now. */
const isHabit = ({ tokens, lead, days }: Asked) =>
  tokens.has('habit') || (tokens.has('present') && days !== 1 && (addsUp(lead) || !lead.samples));

/** As in "how many km", which counts nothing. */
function countsAmount({ tokens: { list } }: Asked): boolean {
  const next = list[list.findIndex(({ is }) => is === 'count') + 1];
  return next?.is === 'unit' || next?.is === 'quantity';
}

/** A question's rate and grouping. "Daily" beside another is about the rows, and groups nothing. */
function spansOf(asked: Asked): {
  rate: Grouping | undefined;
  grouping: Grouping | undefined;
  isDaily: boolean;
} {
  const grouping = asked.tokens.one('grouping')?.grain;
  const rates = grainsOf(asked, 'rate').filter((grain) => grain !== grouping);
  const isDaily = rates.includes('day') && (rates.length > 1 || grouping !== undefined);
  const [rate, extra] = isDaily ? rates.filter((grain) => grain !== 'day') : rates;
  if (extra) throw new Decline('it cannot also apply', asked.tokens.all('rate').at(-1)?.text);
  return { rate, grouping, isDaily };
}

type Spans = Omit<Shape, 'uses'>;

/** "Average steps a day" is one figure, and "steps per day last week" a series. */
function perDay(asked: Asked, aggregate: Aggregate | undefined): Spans {
  const namesFigure = aggregate !== undefined && aggregate !== 'total';
  const asksHowMany = asked.tokens.has('count', 'amount') && !asked.days;
  const isOneFigure = namesFigure || asksHowMany || isHabit(asked) || asked.isCompared;
  return isOneFigure ? { aggregate: aggregate ?? 'mean' } : { aggregate, group_by: 'day' };
}

/** "Steps per week" is a series, and "average steps per week" is one figure. */
function isRate(asked: Asked, aggregate: Aggregate | undefined): boolean {
  const { tokens, lead } = asked;
  const countsDays = aggregate === 'days';
  if (!countsDays && (!addsUp(lead) || isOfNights(lead))) return false;
  // "Monthly average steps" is each month's mean.
  const isAdjective = tokens.all('rate').some(({ text }) => text.endsWith('ly'));
  if (isAdjective && tokens.hasBefore('rate', 'aggregate') && !isOfEvents(lead)) return false;
  return asked.aggregate === 'mean' || isHabit(asked) || asked.isCompared || tokens.has('grouping');
}

/** Applies a question's "by month", "per week" and "daily" to its aggregate. */
function withSpans(asked: Asked, aggregate: Aggregate | undefined): Spans {
  const { rate, grouping, isDaily } = spansOf(asked);
  const isOfDays = !isOfEvents(asked.lead) && aggregate !== 'days';
  if (isDaily && isOfDays) return { aggregate: aggregate ?? 'mean', group_by: grouping ?? rate };
  if (isDaily) return { aggregate, group_by: grouping ?? rate, per: 'day' };
  // A day has one total, so "the median of each night" is one figure.
  const isAcrossDays =
    isOfDays && addsUp(asked.lead) && aggregate !== undefined && aggregate !== 'total';
  if (!rate)
    return { aggregate, group_by: grouping === 'day' && isAcrossDays ? undefined : grouping };
  if (rate === 'day' && isOfDays) return perDay(asked, aggregate);
  if (isSpan(rate) && isRate(asked, aggregate)) {
    return { aggregate: aggregate === 'days' ? aggregate : 'total', per: rate, group_by: grouping };
  }
  if (grouping) throw new Decline('it cannot also apply', asked.tokens.one('rate')?.text);
  return { aggregate, group_by: rate };
}

const streak: ShapeRule = (asked) => {
  const { tokens, lead, filters } = asked;
  if (asked.aggregate !== 'streak') return undefined;
  const isLongestOrCurrent =
    tokens.one('extreme')?.end !== 'min' && tokens.one('order')?.end !== 'oldest';
  if (
    !isLongestOrCurrent ||
    (filters.length === 0 && !canHappen(lead)) ||
    FREQUENT.test(lead.name)
  ) {
    throw new Decline('it knows only the longest and the current streak of days that pass a test');
  }
  const isCurrent = tokens.has('order') || !(tokens.has('extreme') || asked.days);
  return {
    aggregate: 'streak',
    order: isCurrent ? 'newest' : undefined,
    uses: ['aggregate', 'extreme', 'order', 'count', ...dayNoun(asked)],
  };
};

/** Over a period, "my latest bedtime" is the most late one. */
const latestClock: ShapeRule = ({ tokens, lead, days, isNarrowed }) => {
  if (!tokens.one('order')?.mayBeClock || lead.unit !== 'clock') return undefined;
  if (!days && !isNarrowed && !tokens.has('ever'))
    throw new Decline('it cannot tell whether the last or the most late is meant by', 'latest');
  return { order: 'highest', limit: 1, uses: ['order', 'when'] };
};

function endOf(
  { end, sense, text }: Token & { is: 'extreme' },
  lead: Measure,
): 'highest' | 'lowest' {
  const isPace = lead.unit === 'min/km';
  const fits = {
    length: addsUp(lead),
    speed: /^(min\/km|km\/hr|m\/s)$/.test(lead.unit),
    merit: addsUp(lead) || lead.better !== undefined,
    clock: lead.unit === 'clock',
  };
  const lacksLow = end === 'min' && lead.high !== undefined && lead.low === undefined;
  if ((sense && !fits[sense]) || (isPace && !sense) || lacksLow)
    throw new Decline('it cannot tell which end is meant by', text);
  const isTurned = (sense === 'merit' || sense === 'speed') && lead.better === 'lower';
  return (end === 'max') !== isTurned ? 'highest' : 'lowest';
}

/** "When do I walk the most" ranks hours, and "my most common workout" activities. */
function unsaidGrain(asked: Asked): Grouping | undefined {
  const { tokens, lead } = asked;
  if (tokens.has('when') && isHabit(asked) && lead.unit !== 'clock') return 'hour';
  if (lead.kind !== 'tally') return undefined;
  return tokens.one('grouping')?.grain ?? (tokens.has('activity', 'when') ? undefined : 'activity');
}

/** What is ranked, where it is not single rows: "which month", "what time of day". */
function rankedGrain(asked: Asked): Grouping | undefined {
  const { tokens, lead, aggregate } = asked;
  const grains = uniq([...grainsOf(asked, 'noun'), ...grainsOf(asked, 'rate')]);
  const [grain, other] = grains.filter((one) => one !== 'day');
  if (other) throw new Decline('it cannot tell what to rank');
  if (grain || grains.length === 0) return grain ?? unsaidGrain(asked);
  // "Which day was my longest run" asks for one workout, and not for a day's sum.
  const sumsEvents = isOfEvents(lead) && addsUp(lead) && tokens.one('extreme')?.sense !== 'length';
  const ranksDailyMeans = aggregate === 'mean' && !addsUp(lead) && !isOfEvents(lead);
  return sumsEvents || ranksDailyMeans ? 'day' : undefined;
}

function rankedRows(asked: Asked): Omit<Shape, 'uses'> {
  const { tokens, lead, aggregate } = asked;
  if (tokens.has('number') && tokens.hasBefore('aggregate', 'extreme')) return { aggregate };
  const changesFigure =
    aggregate !== undefined &&
    aggregate !== 'total' &&
    (lead.high !== undefined || !isOfEvents(lead));
  if (lead.kind === 'tally' || changesFigure) throw new Decline('it cannot tell what to rank by');
  return {};
}

const ranking: ShapeRule = (asked) => {
  const { tokens, lead, aggregate, isCompared } = asked;
  const extreme = tokens.one('extreme');
  if (!extreme) return undefined;
  const order = endOf(extreme, lead);
  const uses: Kind[] = ['extreme', 'when', 'count', 'habit'];
  const newest = tokens.one('order');
  if (newest && isOfEvents(lead) && lead.kind !== 'tally') {
    // "Max heart rate on my last run".
    const limit = tokens.one('number')?.value ?? 1;
    return {
      aggregate: order === 'highest' ? 'max' : 'min',
      order: newest.end,
      limit,
      uses: [...uses, 'order', 'number'],
    };
  }
  if ((tokens.has('grouping') && lead.kind !== 'tally') || isCompared) {
    const group_by = tokens.one('grouping')?.grain;
    return {
      aggregate: order === 'highest' ? 'max' : 'min',
      group_by,
      uses: [...uses, 'grouping', ...dayNoun(asked)],
    };
  }
  const grain = rankedGrain(asked);
  const isPlural = /(?:days|nights|runs|rides|workouts|weeks|months)\b/.test(
    tokens.list.map(({ text }) => text).join(),
  );
  const limit = tokens.one('number')?.value ?? (isPlural && tokens.has('listing') ? SEVERAL : 1);
  const all: Kind[] = [
    ...uses,
    'noun',
    'rate',
    'grouping',
    'number',
    'aggregate',
    ...(lead.kind === 'tally' ? (['times'] as const) : []),
  ];
  if (!grain) return { ...rankedRows(asked), order, limit, uses: all };
  const isDaily = grain !== 'day' && grainsOf(asked, 'rate').includes('day') && !isOfEvents(lead);
  return {
    aggregate: aggregate ?? (isDaily ? 'mean' : undefined),
    group_by: grain,
    order,
    limit,
    uses: all,
  };
};

const share: ShapeRule = (asked) => {
  const { tokens, lead, filters } = asked;
  const isOfDays = hasDayNoun(asked) || !isOfEvents(lead);
  if (!tokens.has('percent') || !isOfDays || (filters.length === 0 && !canHappen(lead)))
    return undefined;
  return {
    aggregate: 'share',
    group_by: tokens.one('grouping')?.grain,
    uses: ['percent', 'grouping', 'times', ...dayNoun(asked)],
  };
};

/** Whether "how many times" counts days, since it happens once a day at most. */
function happensByDay({ tokens, lead, filters }: Asked): boolean {
  if (lead.table.row === 'set') return tokens.has('times', 'workout');
  if (isOfEvents(lead)) return false;
  if (filters.length === 0) return tokens.has('times') && canHappen(lead) && !isCounted(lead);
  return addsUp(lead) || isOfNights(lead) || FREQUENT.test(lead.name);
}

function countsDays(asked: Asked): boolean {
  const { tokens, lead, filters, aggregate, days } = asked;
  if (lead.isFlag)
    return (
      days !== 1 && asked.measureCount === 1 && !tokens.has('order', 'when', 'what', 'listing')
    );
  const counts = tokens.has('times') || (tokens.has('count') && !countsAmount(asked));
  if (!hasDayNoun(asked)) return counts && happensByDay(asked);
  return counts || (aggregate === 'total' && filters.length > 0);
}

/** "How often do I run" is a rate per week. */
function asFrequency(spans: Spans, isAsked: boolean): Spans {
  return isAsked && !spans.per && !spans.group_by ? { ...spans, per: 'week' } : spans;
}

const countOfDays: ShapeRule = (asked) => {
  if (!countsDays(asked)) return undefined;
  const { tokens, lead, filters, aggregate = 'total' } = asked;
  const uses: Kind[] = [
    'count',
    'times',
    'aggregate',
    'rate',
    'grouping',
    'habit',
    ...dayNoun(asked),
  ];
  const isMeanRate = aggregate === 'mean' && tokens.has('rate');
  if (aggregate === 'total' || isMeanRate) {
    return {
      ...asFrequency(withSpans(asked, 'days'), tokens.has('times') && isHabit(asked)),
      uses,
    };
  }
  // "How many days was my average heart rate above 80".
  if (aggregate !== 'mean' || filters.length === 0 || addsUp(lead)) {
    throw new Decline('it cannot apply', tokens.one('aggregate')?.text);
  }
  const ofMeans = filters.map((filter) => ({ ...filter, of_mean: true }));
  return { ...withSpans(asked, 'days'), filters: ofMeans, uses };
};

/** "My last 5 runs", "when did I last swim", "my current weight". */
const newestOrOldest: ShapeRule = (asked) => {
  const { tokens, lead, filters, aggregate, measureCount } = asked;
  const order = tokens.one('order')?.end;
  if (!order) return undefined;
  const limit = tokens.one('number')?.value ?? 1;
  const uses: Kind[] = [
    'order',
    'number',
    'when',
    'aggregate',
    ...dayNoun(asked),
    ...(lead.kind === 'tally' ? [] : (['count'] as const)),
  ];
  if (limit > 1 && asked.isNarrowed && !isOfEvents(lead))
    throw new Decline('it cannot count back in such days');
  // "My average pace now" is not that of the last run.
  if (
    aggregate &&
    limit === 1 &&
    (!isOfEvents(lead) || /now|current|moment/.test(tokens.one('order')?.text ?? ''))
  ) {
    throw new Decline('it cannot apply', tokens.one('aggregate')?.text);
  }
  const isLatestOfEach =
    measureCount > 1 &&
    limit === 1 &&
    order === 'newest' &&
    !isOfEvents(lead) &&
    filters.length === 0;
  return isLatestOfEach ? { aggregate: 'latest', uses } : { aggregate, order, limit, uses };
};

/** "Did I hit 10,000 steps yesterday" and "am I getting 150 minutes a week" are answered by the figure. */
const goal: ShapeRule = (asked) => {
  const { tokens, lead, filters, days } = asked;
  if (filters.length === 0 || isOfEvents(lead) || !addsUp(lead)) return undefined;
  if (days === 1) return { filters: [], uses: [] };
  const { rate, grouping } = spansOf(asked);
  const span = rate ?? grouping;
  if (!span) return undefined;
  const isMean = rate !== undefined && (isHabit(asked) || asked.aggregate === 'mean');
  const figure = isMean ? withSpans(asked, 'mean') : { group_by: span };
  return {
    ...figure,
    filters: [],
    uses: [
      'rate',
      'grouping',
      'habit',
      ...(tokens.has('aggregate') && isMean ? (['aggregate'] as const) : []),
    ],
  };
};

/** "When do I usually run" and "which days of the week do I train". */
const timing: ShapeRule = (asked) => {
  const { tokens, lead, filters } = asked;
  const [grain] = grainsOf(asked, 'noun').filter((one) => one !== 'day');
  if (grain && !isSpan(grain) && !tokens.has('count'))
    return {
      aggregate: asked.aggregate,
      group_by: tokens.one('noun')?.grain,
      uses: ['noun', 'habit', 'when', 'aggregate'],
    };
  if (!tokens.has('when') || lead.unit === 'clock') return undefined;
  if (isHabit(asked) && addsUp(lead)) return { group_by: 'hour', uses: ['when', 'habit'] };
  return filters.length > 0 || canHappen(lead) ? listOfMatches(asked) : undefined;
};

function listOfMatches(asked: Asked): Shape {
  const { lead, filters } = asked;
  const uses: Kind[] = ['when', ...dayNoun(asked)];
  if (!FREQUENT.test(lead.name)) return { aggregate: 'list', uses };
  if (!lead.high) return { aggregate: 'mean', group_by: 'day', uses };
  return {
    aggregate: filters.every(({ op }) => op.startsWith('<')) ? 'min' : 'max',
    group_by: 'day',
    uses,
  };
}

/** "Days over 10,000 steps", with no word for what to do with them. */
const matches: ShapeRule = (asked) => {
  const { tokens, lead, filters, aggregate } = asked;
  if (isOfEvents(lead) && (lead.kind !== 'tally' || !hasDayNoun(asked))) return undefined;
  const hasTest = filters.length > 0 || (hasDayNoun(asked) && canHappen(lead));
  if (!hasTest || tokens.has('count', 'times')) return undefined;
  if (aggregate) throw new Decline('it cannot apply', tokens.one('aggregate')?.text);
  // "Rest days last month" and "workout days" are counted, unless "which" or "list" asks for them.
  const isCount = filters.length === 0 && !tokens.has('what', 'listing');
  return isCount
    ? { ...withSpans(asked, 'days'), uses: ['noun', 'rate', 'grouping'] }
    : listOfMatches(asked);
};

const eachEvent: ShapeRule = ({ tokens, aggregate, lead }) =>
  tokens.has('each') && isOfEvents(lead) && (!aggregate || lead.high)
    ? { aggregate: 'list', uses: ['each', 'count', 'aggregate'] }
    : undefined;

const trend: ShapeRule = (asked) => {
  const { tokens, lead } = asked;
  if (asked.aggregate !== 'trend') return undefined;
  const uses: Kind[] = [
    'aggregate',
    'rate',
    'grouping',
    'habit',
    ...(addsUp(lead) ? [] : (['loss', 'count'] as const)),
  ];
  const { rate, grouping } = spansOf(asked);
  const isOfSums = isOfEvents(lead) && addsUp(lead) && !tokens.has('habit');
  if (isOfSums && !grouping) return { aggregate: 'trend', per: isSpan(rate) ? rate : 'week', uses };
  // "The monthly trend" is a series of months.
  const span = grouping ?? (rate === 'day' ? undefined : rate);
  return isSpan(span) ? { group_by: span, uses } : { aggregate: 'trend', group_by: span, uses };
};

const countOfEvents: ShapeRule = (asked) => {
  const { tokens, lead, aggregate, isCompared, measureCount } = asked;
  if (lead.kind !== 'tally') return undefined;
  const counts =
    aggregate ||
    isCompared ||
    measureCount > 1 ||
    isHabit(asked) ||
    tokens.has('count', 'times', 'grouping', 'rate', 'whether');
  if (!counts) return { aggregate: 'list', uses: [] };
  const spans = withSpans(asked, aggregate === 'mean' ? undefined : aggregate);
  const uses: Kind[] = ['count', 'times', 'aggregate', 'rate', 'grouping', 'habit'];
  return { ...asFrequency(spans, aggregate === 'mean' || isHabit(asked)), uses };
};

/** "How many times did I weigh myself", and "how many readings were above 140". */
const countOfReadings: ShapeRule = (asked) => {
  const { tokens, lead, filters } = asked;
  const counts =
    tokens.has('times') || (tokens.has('count') && filters.length > 0 && !countsAmount(asked));
  if (!counts || addsUp(lead) || !lead.samples) return undefined;
  return {
    aggregate: 'count',
    group_by: tokens.one('grouping')?.grain,
    uses: ['count', 'times', 'grouping'],
  };
};

/** What "show me" gives where no aggregate is named. */
function series({ lead, days, measureCount }: Asked): Omit<Shape, 'uses'> | undefined {
  if (isOfEvents(lead))
    return lead.table.row === 'set' || !addsUp(lead) || measureCount > 1
      ? { aggregate: 'list' }
      : undefined;
  if (
    lead.samples &&
    !addsUp(lead) &&
    !FREQUENT.test(lead.name) &&
    (days ?? Infinity) <= MOST_DAYS_SHOWN
  )
    return { aggregate: 'list' };
  if (days === 1) return undefined;
  return { group_by: (days ?? Infinity) <= MOST_DAYS_SHOWN ? 'day' : 'month' };
}

/** With no word for it: "sleep?" is last night, and "steps I have ever taken" are all of them. */
function unsaidAggregate(asked: Asked): Aggregate | undefined {
  const { tokens, lead, days, isNarrowed, isCompared } = asked;
  if (tokens.has('rate')) return undefined;
  if (isHabit(asked)) return isCounted(lead) ? undefined : 'mean';
  if (tokens.has('count') && days && isNarrowed && !isCompared && !isOfNights(lead) && addsUp(lead))
    return 'total';
  const isBare = !days && !isNarrowed && !isCompared && !tokens.has('grouping', 'ever');
  return isBare && !lead.table.coverage ? 'latest' : undefined;
}

const figure: ShapeRule = (asked) => {
  const { tokens, lead, aggregate, days, isCompared } = asked;
  if (
    days === 1 &&
    !isCompared &&
    (tokens.has('habit') || (aggregate === 'mean' && addsUp(lead) && !isOfEvents(lead)))
  ) {
    throw new Decline('one day has no mean');
  }
  if (tokens.has('count') && !addsUp(lead) && !aggregate && !tokens.has('unit'))
    throw new Decline('it cannot count', tokens.one('count')?.text);
  if (asked.filters.length > 0 && !isOfEvents(lead))
    throw new Decline('it cannot apply', tokens.all('threshold')[0]?.text);
  const uses: Kind[] = [
    'aggregate',
    'rate',
    'grouping',
    'count',
    'habit',
    ...(isCounted(lead) ? (['times'] as const) : []),
    ...(lead.unit === 'clock' ? (['when'] as const) : []),
  ];
  const shown =
    tokens.has('listing') &&
    !aggregate &&
    !isCompared &&
    !tokens.has('rate', 'grouping', 'count', 'amount', 'habit') &&
    series(asked);
  if (shown) return { ...shown, uses };
  const isFrequency = isCounted(lead) && isHabit(asked) && !tokens.has('rate', 'grouping');
  return {
    ...withSpans(asked, aggregate ?? unsaidAggregate(asked)),
    ...(isFrequency && { per: 'week' as const }),
    uses,
  };
};

const SHAPE_RULES = [
  streak,
  latestClock,
  ranking,
  share,
  countOfDays,
  newestOrOldest,
  goal,
  timing,
  eachEvent,
  trend,
  matches,
  countOfEvents,
  countOfReadings,
  figure,
];

export function shapeOf(asked: Asked): Shape {
  for (const rule of SHAPE_RULES) {
    const shape = rule(asked);
    if (shape) return shape;
  }
  throw new Decline('it cannot tell what is asked');
}
