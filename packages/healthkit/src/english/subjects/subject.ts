import type { Facts } from '../../query/facts.ts';
import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import type { Measure } from '../../query/measures/measure.ts';
import type { Aggregate, Grouping, Query } from '../../query/query.ts';
import type { Kind, Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';

/** A clause, and what is known of the rest of its question. */
export interface Context {
  tokens: Tokens<Token>;
  facts: Facts;
  hasPeriod: boolean;
  isOneDay: boolean;
  /** Whether two things that it names may be set against each other. */
  isCompared: boolean;
  /** Whether it asks about "more" or "less". */
  isComparative: boolean;
  /** Whether a clause picks its days. */
  hasCondition: boolean;
}

export interface Choice
  extends Pick<Query, 'measures' | 'activities' | 'exercises' | 'muscle_groups'> {
  /** The kinds of token that it has accounted for. */
  uses: Kind[];
}

export interface Subject extends Choice {
  /** The first measure. */
  lead: Measure;
}

export type SubjectRule = (context: Context) => Choice | undefined;

/** A group, such as blood pressure, gives its members. */
export const measuresOf = (names: string[], { facts }: Context): Measure[] =>
  names.flatMap((name) => HEALTH_MEASURES.find(name, facts));

export const namedIn = ({ tokens }: Context): string[] =>
  tokens.all('measure').map(({ name }) => name);

export const hasAggregate = ({ tokens }: Context, ...wanted: Aggregate[]): boolean =>
  tokens.all('aggregate').some(({ aggregate }) => wanted.includes(aggregate));

/** "Which exercise", "by exercise" or "per exercise". */
export function hasGrain({ tokens }: Context, ...wanted: Grouping[]): boolean {
  const grains = [...tokens.all('noun'), ...tokens.all('grouping'), ...tokens.all('rate')];
  return grains.some(({ grain }) => wanted.includes(grain));
}

export const hasNoun = ({ tokens }: Context, ...grains: Grouping[]): boolean =>
  tokens.all('noun').some(({ grain }) => grains.includes(grain));
