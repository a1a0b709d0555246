import { addsUp, type Measure } from '../../query/measures/measure.ts';
import type { Aggregate, Filter, Grouping, Query } from '../../query/query.ts';
import { Decline } from '../decline.ts';
import { isOneOf, type Kind, type Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';
import { canHappen } from '../traits.ts';

/** The main clause, once its subject and its period are read. */
export interface Asked {
  tokens: Tokens<Token>;
  lead: Measure;
  hasSeveralMeasures: boolean;
  /** Whether it lists measures, activities or lifts, as in "bench and squat". */
  listsTopics: boolean;
  /** Whether they are activities or lifts, and not measures. */
  listsKinds: boolean;
  /** Whether it sets them against each other, as in "running vs cycling". */
  comparesTopics: boolean;
  filters: Filter[];
  /** The aggregate that it names. */
  aggregate: Aggregate | undefined;
  /** Of its period. Undefined without one. */
  days: number | undefined;
  /** By weekdays, times of day or conditions. */
  isNarrowed: boolean;
  hasCondition: boolean;
  /** Whether it has two sides, such as two periods. */
  isCompared: boolean;
}

export type Figure = Pick<Query, 'aggregate' | 'group_by' | 'per' | 'order' | 'limit' | 'filters'>;

export interface Shape extends Figure {
  /** The kinds of token that it has accounted for. */
  uses: Kind[];
}

export type ShapeRule = (asked: Asked) => Shape | undefined;

export const grainsOf = ({ tokens }: Asked, kind: 'noun' | 'rate'): Grouping[] =>
  tokens.all(kind).map(({ grain }) => grain);

export const groupingOf = ({ tokens }: Asked): Grouping | undefined =>
  tokens.one('grouping')?.grain;

/** "Days" or "nights", and no other such noun. */
export function hasDayNoun(asked: Asked): boolean {
  const grains = grainsOf(asked, 'noun');
  return grains.length > 0 && grains.every((grain) => grain === 'day');
}

/** Kinds that a shape accounts for only in some questions. */
export const usedIf = (isUsed: boolean, ...kinds: Kind[]): Kind[] => (isUsed ? kinds : []);

export const dayNoun = (asked: Asked): Kind[] => usedIf(hasDayNoun(asked), 'noun');

export const hasThreshold = ({ filters }: Asked): boolean => filters.length > 0;

/** Whether a day can pass or fail: "over 10,000 steps", or "a run". */
export const hasTest = (asked: Asked): boolean => hasThreshold(asked) || canHappen(asked.lead);

/** An aggregate that is more than the plain sum, such as a mean. */
export const isStatistic = (aggregate: Aggregate | undefined): boolean =>
  aggregate !== undefined && aggregate !== 'total';

/** "How much do I sleep" asks what is usual, but "how much do I weigh" what is now. */
export function isHabit({ tokens, lead, days }: Asked): boolean {
  if (tokens.has('habit')) return true;
  const hasCurrentValue = !addsUp(lead) && lead.samples !== undefined;
  return tokens.has('present') && days !== 1 && !hasCurrentValue;
}

/** "How many days" counts, and "how many km" does not. */
export function asksHowMany({ tokens }: Asked): boolean {
  const [word] = tokens.all('count');
  return word !== undefined && !isOneOf(tokens.next(word), 'unit', 'quantity');
}

export const cannotApply = ({ tokens }: Asked, kind: Kind): Decline =>
  new Decline('it cannot apply', tokens.textOf(kind));
