import type { Measure } from '../query/measures.ts';
import type { Plan } from '../query/plan.ts';
import type { Slots } from './slots.ts';
import type { Token } from './token.ts';

export type Extreme = Token & { is: 'extreme' };

/** A question's main clause while it is read: the tokens that are left, and the plan so far. */
export interface Clause {
  slots: Slots<Token>;
  plan: Plan;
  measure: Measure;
  /** Whether each row is a thing that happened, so that "how many" counts rows. */
  isEvents: boolean;
  isPlural: boolean;
  isHabit: boolean;
  /** As in "how many km". */
  countsAmount: boolean;
}
