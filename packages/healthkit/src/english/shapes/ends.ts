// Which end of a measure a word such as "best" means.
import { addsUp, isOfEvents, type Measure } from '../../query/measures/measure.ts';
import { Decline } from '../decline.ts';
import type { TokenOf } from '../token.ts';
import { hasLength, isClock, isLoad, isPace, isSpeed } from '../traits.ts';

export type End = 'highest' | 'lowest';
export type Extreme = TokenOf<'extreme'>;

/** Steps have no "longest", and no end of a weight is the "best". */
const FITS: Record<NonNullable<Extreme['sense']>, (measure: Measure) => boolean> = {
  length: (measure) => (addsUp(measure) || isOfEvents(measure)) && hasLength(measure),
  speed: (measure) => isPace(measure) || isSpeed(measure),
  merit: (measure) => addsUp(measure) || measure.better !== undefined,
  clock: isClock,
  load: isLoad,
  frequency: addsUp,
};

/** The "best" resting heart rate is the lowest. The "highest" pace could be either end. */
export function endOf({ end, sense, text }: Extreme, lead: Measure): End {
  const fits = sense ? FITS[sense](lead) : !isPace(lead);
  const hasOnlyHighs = lead.high !== undefined && lead.low === undefined;
  if (!fits || (end === 'min' && hasOnlyHighs)) {
    throw new Decline('it cannot tell which end is meant by', text);
  }
  const asksBetter = sense === 'merit' || sense === 'speed';
  const isTurned = asksBetter && lead.better === 'lower';
  const asksTop = end === 'max';
  return asksTop === isTurned ? 'lowest' : 'highest';
}
