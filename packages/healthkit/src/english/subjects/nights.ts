// Readings that were taken during a night's sleep.
import { FIGURES } from '../../query/measures/figures.ts';
import { isOfNights } from '../../query/measures/measure.ts';
import { type Context, namedIn, type SubjectRule } from './subject.ts';

/** HeartRate gives `night_heart_rate`. */
export const nightMeasureOf = (type: string): string | undefined =>
  FIGURES.find((figure) => isOfNights(figure) && figure.types[0] === type)?.name;

/** "HRV while asleep" is, but "HRV and sleep" and "HRV vs sleep" are two topics. */
function isDuringSleep({ tokens, isCompared }: Context): boolean {
  if (!tokens.has('sleep')) return tokens.has('night');
  if (tokens.has('conjunction')) return false;
  return tokens.has('night') || !isCompared;
}

/** "Heart rate while I sleep", "HRV last night". */
export const nightReadings: SubjectRule = (context) => {
  const measures = namedIn(context).map(nightMeasureOf);
  if (measures.length === 0 || !isDuringSleep(context)) return undefined;
  if (!measures.every((name) => name !== undefined)) return undefined;
  return { measures, uses: ['measure', 'sleep', 'night', 'level'] };
};
