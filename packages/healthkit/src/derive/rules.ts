import type { Exclusion } from '../catalog/exclusions.ts';
import { LocalTime, type Move } from './local-time.ts';
import { type Ranker, sourceRanker } from './source-rank.ts';

/** The settings that the tables depend on. */
export interface RuleSettings {
  zone: string;
  sourceOrder: string[];
  /** False keeps every day in `zone`. */
  travel: boolean;
  exclude: readonly Exclusion[];
}

export interface Rules {
  time: LocalTime;
  rankOf: Ranker;
  exclude: readonly Exclusion[];
}

/** `moves` are those that the export shows. */
export const rulesFor = (
  { zone, sourceOrder, exclude }: RuleSettings,
  moves: Move[] = [],
): Rules => ({
  time: new LocalTime(zone, moves),
  rankOf: sourceRanker(sourceOrder),
  exclude,
});
