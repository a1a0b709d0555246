// "Was my last run faster than usual": one workout or cycle, beside the mean of its kind.

import { HEALTH_MEASURES } from '../../query/measures/health.ts';
import { isOfEvents, isOfSets } from '../../query/measures/measure.ts';
import { isOneDay } from '../../query/periods.ts';
import type { Query } from '../../query/query.ts';
import { interpret, queryOf } from '../interpret.ts';
import { mainFigures } from '../subjects/workout-figures.ts';
import type { Kind } from '../token.ts';
import { isMean, NEWEST, OF_WORKOUTS } from '../token.ts';
import { Tokens } from '../tokens.ts';
import { isOfWorkouts } from '../traits.ts';
import { hasCue, namesTopic, withoutCues } from './parts.ts';
import type { AnalysisRule, Words } from './request.ts';

const COMPARING: Kind[] = ['comparison', 'comparative', 'usual', 'habit', 'to', 'whether'];

function namesUsual(tokens: Words): boolean {
  if (hasCue(tokens, 'unusual')) return true;
  const [word] = tokens.only('comparison').list;
  const side = word ? tokens.after(word) : tokens;
  const isMeanSide = word !== undefined && side.list.some(isMean);
  return side.has('usual') || isMeanSide || (word !== undefined && side.has('habit'));
}

function figuresOf({ measures, activities = [] }: Query): string[] {
  if (measures.join() === 'naps') return ['nap_time'];
  if (measures.join() === 'period_starts') return ['period_length'];
  return measures.join() === 'workouts' ? mainFigures(activities) : measures;
}

export const againstOthers: AnalysisRule = (said, facts) => {
  const period = said.all('period')[0]?.period;
  const isOfOne = said.has('order') || said.hasForm('definite', ...OF_WORKOUTS);
  const isOfOneDay = isOneDay(period) && said.has('activity', 'workout') && !said.has('clause');
  if (!(isOfOne || isOfOneDay) || !namesUsual(said)) return undefined;
  const words = withoutCues(said, 'unusual', 'level').without(...COMPARING).list;
  const topic = new Tokens(words.filter((token) => !isMean(token)));
  if (!namesTopic(topic) || topic.has('number', 'threshold', 'extreme', 'clause')) return undefined;
  const one = interpret([...topic.list, ...(topic.has('order') ? [] : [NEWEST])], facts);
  const [lead] = HEALTH_MEASURES.find(one.measures[0] ?? '', facts);
  if (!lead || !isOfEvents(lead) || isOfSets(lead)) return undefined;
  const measures = figuresOf(one);
  const { activities, units } = one;
  // "Yesterday's workout" may be any of several, and of any kind.
  const query = queryOf({ ...one, measures, limit: topic.has('order') ? 1 : undefined });
  const group_by = isOfWorkouts(lead) && !activities ? 'activity' : undefined;
  return {
    query,
    background: queryOf({ measures, activities, units, group_by, aggregate: 'mean' }),
    notes: [],
  };
};
