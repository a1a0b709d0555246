// Shapes that ask for a record: the highest, the best, the longest.
import { uniq } from 'es-toolkit';
import { addsUp, isOfEvents, type Measure } from '../../query/measures/measure.ts';
import type { Aggregate, Grouping } from '../../query/query.ts';
import { Decline } from '../decline.ts';
import type { Kind, TokenOf } from '../token.ts';
import { isClock, isLoad, isPace, isSpeed, isTally } from '../traits.ts';
import {
  type Asked,
  cannotApply,
  dayNoun,
  type Figure,
  grainsOf,
  groupingOf,
  isHabit,
  isStatistic,
  type Shape,
  type ShapeRule,
  usedIf,
} from './shape.ts';

type End = 'highest' | 'lowest';
type Extreme = TokenOf<'extreme'>;

/** How many "my best days" are. */
const SEVERAL = 5;
const AGGREGATES: Record<End, Aggregate> = { highest: 'max', lowest: 'min' };
const USES: Kind[] = ['extreme', 'when', 'count', 'habit', 'reaching'];

/** A weight has no "longest", and no end of it is the "best". */
const FITS: Record<NonNullable<Extreme['sense']>, (measure: Measure) => boolean> = {
  length: addsUp,
  speed: (measure) => isPace(measure) || isSpeed(measure),
  merit: (measure) => addsUp(measure) || measure.better !== undefined,
  clock: isClock,
  load: isLoad,
};

/** The "best" resting heart rate is the lowest. The "highest" pace could be either end. */
function endOf({ end, sense, text }: Extreme, lead: Measure): End {
  const fits = sense ? FITS[sense](lead) : !isPace(lead);
  const hasOnlyHighs = lead.high !== undefined && lead.low === undefined;
  if (!fits || (end === 'min' && hasOnlyHighs)) {
    throw new Decline('it cannot tell which end is meant by', text);
  }
  const asksBetter = sense === 'merit' || sense === 'speed';
  const isTurned = asksBetter && lead.better === 'lower';
  const asksTop = end === 'max';
  return asksTop === isTurned ? 'lowest' : 'highest';
}

/** Over a period, "my latest bedtime" is the most late one. */
export const latestClock: ShapeRule = ({ tokens, lead, days, isNarrowed }) => {
  if (!tokens.hasForm('latest', 'order') || !isClock(lead)) return undefined;
  const isAmongSeveral = days !== undefined || isNarrowed || tokens.has('ever', 'perfect');
  if (!isAmongSeveral) {
    throw new Decline(
      'it cannot tell whether the last or the most late is meant by',
      tokens.textOf('order'),
    );
  }
  return { order: 'highest', limit: 1, uses: ['order', 'when'] };
};

/** "Max heart rate on my last run". */
function withinLatest({ tokens, lead }: Asked, end: End): Shape | undefined {
  const order = tokens.one('order')?.end;
  if (!order || !isOfEvents(lead) || isTally(lead)) return undefined;
  const limit = tokens.one('number')?.value ?? 1;
  return { aggregate: AGGREGATES[end], order, limit, uses: [...USES, 'order', 'number'] };
}

/** "Highest heart rate by month" and "my bench and squat PRs" have a record for each. */
function recordOfEach(asked: Asked, end: End): Shape | undefined {
  const { tokens, lead, isCompared, listsTopics, listsKinds } = asked;
  const isGrouped = tokens.has('grouping') && !isTally(lead);
  const isOfEachLift = tokens.hasForm('plural', 'extreme') && isLoad(lead);
  // "The distance and pace of my longest run" are those of one run.
  const picksOneRow = isOfEvents(lead) && !listsKinds && tokens.one('extreme')?.sense !== undefined;
  const hasSeveral = isOfEachLift || (listsTopics && !picksOneRow);
  const isOfEachTopic = hasSeveral && !tokens.has('noun', 'number');
  if (!isGrouped && !isCompared && !isOfEachTopic) return undefined;
  return {
    aggregate: AGGREGATES[end],
    group_by: groupingOf(asked),
    uses: [...USES, 'grouping', ...dayNoun(asked)],
  };
}

/** "When do I walk the most" ranks hours, and "my most common workout" activities. */
function unsaidGrain(asked: Asked): Grouping | undefined {
  const { tokens, lead } = asked;
  const asksTimeOfDay = tokens.has('when') && isHabit(asked) && !isClock(lead);
  if (asksTimeOfDay) return 'hour';
  if (!isTally(lead)) return undefined;
  const asksWhichActivity =
    !tokens.has('activity', 'when') && tokens.one('extreme')?.sense !== 'merit';
  return groupingOf(asked) ?? (asksWhichActivity ? 'activity' : undefined);
}

/** "Which day did I run the most" ranks days, but "which day was my longest run" single runs. */
function ranksWholeDays({ tokens, lead, aggregate }: Asked): boolean {
  if (isOfEvents(lead)) return addsUp(lead) && tokens.one('extreme')?.sense !== 'length';
  return aggregate === 'mean' && !addsUp(lead);
}

/** What is ranked, where it is not single rows: "which month", "what time of day". */
function rankedGrain(asked: Asked): Grouping | undefined {
  const grains = uniq([...grainsOf(asked, 'noun'), ...grainsOf(asked, 'rate')]);
  if (grains.length === 0) return unsaidGrain(asked);
  const [grain, other] = grains.filter((one) => one !== 'day');
  if (other) throw new Decline('it cannot tell what to rank');
  return grain ?? (ranksWholeDays(asked) ? 'day' : undefined);
}

/** "Which month had the most steps a day" goes by each month's mean. */
function rankedGroups(asked: Asked, grain: Grouping): Figure {
  const isPerDay = grain !== 'day' && grainsOf(asked, 'rate').includes('day');
  const usual = isPerDay && !isOfEvents(asked.lead) ? 'mean' : undefined;
  return { aggregate: asked.aggregate ?? usual, group_by: grain };
}

/** "The average of my 5 longest runs" aggregates the rows that are picked. */
function rankedRows({ tokens, lead, aggregate }: Asked): Figure {
  if (tokens.has('number') && tokens.hasBefore('aggregate', 'extreme')) return { aggregate };
  // A workout's "average pace" is its pace, but its "average heart rate" is not its highest.
  const hasOneFigure = isOfEvents(lead) && lead.high === undefined;
  const isItsOwnMean = aggregate === 'mean' && hasOneFigure;
  const changesFigure = isStatistic(aggregate) && !isItsOwnMean;
  if (isTally(lead) || changesFigure) throw new Decline('it cannot tell what to rank by');
  return {};
}

/** "My longest runs" are several, and "the most runs in a week" is one. */
function limitOf({ tokens }: Asked, extreme: Extreme): number {
  const ranksWorkouts = extreme.sense !== undefined && !tokens.has('noun');
  const ranked: Kind[] = ranksWorkouts ? ['activity', 'workout'] : ['noun'];
  const ranksSeveral = tokens.hasForm('plural', ...ranked);
  return tokens.one('number')?.value ?? (ranksSeveral ? SEVERAL : 1);
}

/** "My 3 longest runs", "which month had the most steps". */
function topRows(asked: Asked, extreme: Extreme, order: End): Shape {
  const grain = rankedGrain(asked);
  return {
    ...(grain ? rankedGroups(asked, grain) : rankedRows(asked)),
    order,
    limit: limitOf(asked, extreme),
    uses: [
      ...USES,
      'noun',
      'rate',
      'grouping',
      'number',
      'aggregate',
      ...usedIf(isTally(asked.lead), 'times'),
    ],
  };
}

export const ranking: ShapeRule = (asked) => {
  const extreme = asked.tokens.one('extreme');
  if (!extreme) return undefined;
  // In "was September my best month", the period is the one to be ranked among all.
  if (asked.tokens.has('whether') && asked.days && !asked.isCompared)
    throw cannotApply(asked, 'extreme');
  const end = endOf(extreme, asked.lead);
  return withinLatest(asked, end) ?? recordOfEach(asked, end) ?? topRows(asked, extreme, end);
};
