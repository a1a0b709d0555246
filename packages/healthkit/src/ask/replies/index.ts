// Answers a question by the analysis that it was read as.
import { VitalsError } from '@vitals/core';
import type { AnalysisRequest } from '../../english/analyses/request.ts';
import { InvalidQuery } from '../../query/refusal.ts';
import type { HealthState } from '../database.ts';
import { baselinesReply } from './baselines.ts';
import { overviewReply } from './overview.ts';
import { patternsReply } from './patterns.ts';
import { reportReply } from './report.ts';
import type { Analysed } from './table.ts';
import { workoutReply } from './workout.ts';

function replyTo(state: HealthState, asked: AnalysisRequest): Promise<Analysed> {
  switch (asked.kind) {
    case 'baselines':
      return baselinesReply(state, asked);
    case 'patterns':
      return patternsReply(state, asked);
    case 'overview':
      return overviewReply(state, asked);
    case 'workout':
      return workoutReply(state, asked);
    case 'report':
      return reportReply(state, asked);
  }
}

/** What an analysis refuses is declined, as a query that makes no sense is. */
export async function analyse(state: HealthState, asked: AnalysisRequest): Promise<Analysed> {
  try {
    return await replyTo(state, asked);
  } catch (error) {
    if (!(error instanceof VitalsError) || error.kind !== 'input') throw error;
    throw new InvalidQuery(error.message, error.next ?? '');
  }
}
