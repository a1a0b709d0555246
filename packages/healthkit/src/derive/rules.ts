import { LocalTime } from './local-time.ts';
import { type Ranker, sourceRanker } from './source-rank.ts';

/** The settings that the tables depend on. */
export interface RuleSettings {
  zone: string;
  sourceOrder: string[];
}

export interface Rules {
  time: LocalTime;
  rankOf: Ranker;
}

export const rulesFor = ({ zone, sourceOrder }: RuleSettings): Rules => ({
  time: new LocalTime(zone),
  rankOf: sourceRanker(sourceOrder),
});
