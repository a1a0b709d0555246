// Questions that an analysis answers. The first rule that applies reads the question.

import type { Facts } from '../../query/facts.ts';
import { againstOthers } from './against-others.ts';
import { baselines, sleepRegularity, trainingLoad } from './baselines.ts';
import { hasCue } from './parts.ts';
import { patterns } from './patterns.ts';
import type { AnalysisRule, Words } from './request.ts';
import { summaries } from './summaries.ts';
import { trainingSummary } from './training.ts';
import { workout } from './workout.ts';

const RULES = [
  patterns,
  againstOthers,
  trainingLoad,
  sleepRegularity,
  baselines,
  workout,
  trainingSummary,
  summaries,
];

/** The tool that an assistant can turn to when such a question is declined. */
export function toolFor(tokens: Words): string | undefined {
  if (hasCue(tokens, 'inside', 'splits', 'laps', 'intervals')) return 'analyze_workout';
  if (hasCue(tokens, 'acts', 'follows', 'link')) return 'find_patterns';
  return hasCue(tokens, 'unusual', 'load', 'regularity') ? 'get_baselines' : undefined;
}

export function analysisOf(tokens: Words, facts: Facts): ReturnType<AnalysisRule> {
  if (tokens.has('record')) return undefined;
  tokens.only('unknown').assertOnly();
  for (const rule of RULES) {
    const read = rule(tokens, facts);
    if (read) return read;
  }
  return undefined;
}
