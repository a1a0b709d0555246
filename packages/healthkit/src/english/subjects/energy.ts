// "Calories" are those eaten, those burned, or where nothing says which, both.
import { hasData } from '../../query/measures/health.ts';
import { Decline } from '../decline.ts';
import { isFood } from '../traits.ts';
import { type Context, measuresOf, namedIn } from './subject.ts';

export const EATEN = 'DietaryEnergyConsumed';

const isRecorded = (name: string, context: Context) =>
  measuresOf([name], context).every((measure) => hasData(measure, context.facts));

/** A threshold or a record is about one measure. */
const takesOne = ({ tokens }: Context) => tokens.has('threshold', 'extreme');

/** "Calories burned" may be the active ones or all, so it gets both. */
function burnedMeasures(context: Context): string[] {
  if (context.tokens.has('resting')) return ['BasalEnergyBurned'];
  const hasTotal = !takesOne(context) && isRecorded('total_energy', context);
  return hasTotal ? ['ActiveEnergyBurned', 'total_energy'] : ['ActiveEnergyBurned'];
}

/** "Calories and protein" are food. */
export function energyMeasures(context: Context): string[] {
  const { tokens } = context;
  const burned = burnedMeasures(context);
  if (tokens.has('eating')) return tokens.has('burning') ? [EATEN, ...burned] : [EATEN];
  if (tokens.has('burning', 'resting') || !isRecorded(EATEN, context)) return burned;
  if (measuresOf(namedIn(context), context).some(isFood)) return [EATEN];
  if (takesOne(context)) throw new Decline('it cannot tell whether calories are eaten or burned');
  return [EATEN, ...burned];
}
