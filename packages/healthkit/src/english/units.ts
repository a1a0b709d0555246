// The units that an answer is asked in.
import { uniq } from 'es-toolkit';
import { fitsUnit } from '../query/units.ts';
import { Decline } from './decline.ts';
import { type Context, measuresOf, type Subject } from './subjects/subject.ts';
import { isOfWorkouts, isTally } from './traits.ts';

/** "Steps in hours". A listed workout has its companions' units too. */
function assertUnitsFit({ lead, measures }: Subject, context: Context): void {
  const shown = measuresOf([...measures, ...(lead.table.companions ?? [])], context);
  const unfit = context.tokens
    .all('unit')
    .find(({ unit }) => !shown.some((measure) => fitsUnit(unit, measure)));
  if (unfit) throw new Decline('it cannot answer in', unfit.text);
}

/** "Nights under 6 hours" are shown in hours, and "runs over 5 miles" in miles. */
function unitsOfThresholds({ lead }: Subject, { tokens }: Context): string[] {
  const listsWorkouts = isOfWorkouts(lead) && isTally(lead);
  const isShown = (unit: string) => fitsUnit(unit, lead) || (listsWorkouts && unit === 'mi');
  return tokens
    .all('threshold')
    .flatMap(({ unit }) => unit ?? [])
    .filter(isShown);
}

export function unitsOf(subject: Subject, context: Context): string[] {
  assertUnitsFit(subject, context);
  const named = context.tokens.all('unit').map(({ unit }) => unit);
  return uniq([...named, ...unitsOfThresholds(subject, context)]);
}
