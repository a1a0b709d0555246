// What a record ranks, and how many it shows.
import { uniq } from 'es-toolkit';
import { addsUp, isOfEvents } from '../../query/measures/measure.ts';
import type { Grouping } from '../../query/query.ts';
import { Decline } from '../decline.ts';
import type { Kind } from '../token.ts';
import { isClock, isTally } from '../traits.ts';
import type { End, Extreme } from './ends.ts';
import {
  type Asked,
  type Figure,
  grainsOf,
  groupingOf,
  isHabit,
  isStatistic,
  type Shape,
  usedIf,
} from './shape.ts';

/** How many "my best days" are. */
const SEVERAL = 5;
export const USES: Kind[] = ['extreme', 'when', 'count', 'habit', 'reaching'];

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
  if (tokens.has('habit'))
    throw new Decline("it has the record or each day's, and not the usual high or low");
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
export function topRows(asked: Asked, extreme: Extreme, order: End): Shape {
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
