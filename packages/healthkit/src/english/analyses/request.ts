// What a question can ask of the analyses. Each has the arguments of its tool.

import type { WorkoutPick } from '../../analysis/workout/picks.ts';
import type { Facts } from '../../query/facts.ts';
import type { Understood } from '../decline.ts';
import type { Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';

interface Dates {
  start_date?: string | undefined;
  end_date?: string | undefined;
}

export interface BaselinesAsked {
  kind: 'baselines';
  date?: string | undefined;
  measures?: string[] | undefined;
}

export interface PatternsAsked extends Dates {
  kind: 'patterns';
  measure: string;
  factor?: string | undefined;
  activity?: string | undefined;
  exercise?: string | undefined;
}

export interface OverviewAsked extends Dates {
  kind: 'overview';
}

export interface WorkoutAsked extends Dates {
  kind: 'workout';
  date?: string | undefined;
  activity?: string | undefined;
  unit?: 'km' | 'mi' | undefined;
  pick?: WorkoutPick | undefined;
  /** The parts to give a row each. */
  parts?: 'splits' | 'laps' | 'intervals' | undefined;
}

export interface ReportAsked extends Dates {
  kind: 'report';
  report: 'doctor' | 'year';
}

export type AnalysisRequest =
  BaselinesAsked | PatternsAsked | OverviewAsked | WorkoutAsked | ReportAsked;

export interface AnalysisAsked {
  analysis: AnalysisRequest;
  notes: string[];
}

export type Words = Tokens<Token>;

/** Undefined where the question is not of its kind. */
export type AnalysisRule = (tokens: Words, facts: Facts) => AnalysisAsked | Understood | undefined;
