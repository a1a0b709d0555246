// Of a heart-rate zone, only the time in it is known.
import { ZONE_FIGURES } from '../../query/measures/inside-workouts.ts';
import { Decline } from '../decline.ts';
import { isOneOf, OF_WORKOUTS } from '../token.ts';
import { quantitiesIn } from './quantities.ts';
import { type Context, measuresOf } from './subject.ts';

export const isZone = (name: string, context: Context): boolean =>
  measuresOf([name], context).some((measure) => ZONE_FIGURES.includes(measure));

/** "Pace in zone 2" and "my longest zone 2 run" pick by a zone, and "what is my zone 2" asks for its bounds. */
export function assertAsksZoneTime(context: Context): void {
  const { tokens, hasPeriod } = context;
  const measures = tokens.all('measure');
  const zone = measures.find(({ name }) => isZone(name, context));
  if (!zone) return;
  const isOneZone = zone.name !== 'heart_rate_zones';
  const quantities = quantitiesIn(context);
  const namesOther =
    quantities.some((one) => one !== 'duration') ||
    measures.some(({ name }) => !isZone(name, context));
  const countsWorkouts = tokens.has('count', 'times') && !tokens.has('unit', 'threshold', 'noun');
  const ranksWorkouts = tokens
    .all('extreme')
    .some(({ sense }) => sense !== undefined || !isOneZone);
  const namesKind = isOneZone && tokens.next(zone)?.is === 'activity' && quantities.length === 0;
  const asksTime =
    hasPeriod ||
    quantities.length > 0 ||
    tokens.has(...OF_WORKOUTS, 'amount', 'aggregate', 'grouping', 'rate', 'threshold', 'extreme');
  const picksByZone =
    (namesOther && !tokens.has('conjunction') && isOneZone) || (namesKind && !tokens.has('amount'));
  // "Zone 4+" and "outside zone 2" reach into other zones.
  const meansOthers =
    tokens.next(zone)?.text === '+' || isOneOf(tokens.previous(zone), 'negation', 'setting');
  if (picksByZone || meansOthers || countsWorkouts || ranksWorkouts || !asksTime) {
    throw new Decline('it knows only the time spent in', zone.text);
  }
}
