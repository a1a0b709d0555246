// A cue such as "ate" is accounted for only by a measure that it fits.
import { addsUp, isOfNights, type Measure } from '../../query/measures/measure.ts';
import type { Kind } from '../token.ts';
import { ALCOHOL, isFood } from '../traits.ts';

const restsOn =
  (...wanted: string[]) =>
  ({ types }: Measure) =>
    types.some((type) => wanted.includes(type));

const isFlag = (measure: Measure) => measure.isFlag === true;

const FITS: [Kind, (measure: Measure) => boolean][] = [
  ['eating', isFood],
  ['eating', restsOn(ALCOHOL)],
  ['burning', restsOn('ActiveEnergyBurned', 'BasalEnergyBurned')],
  ['resting', restsOn('RestingHeartRate', 'BasalEnergyBurned')],
  [
    'walking',
    restsOn(
      'StepCount',
      'DistanceWalkingRunning',
      'WalkingSpeed',
      'WalkingHeartRateAverage',
      'WalkingStepLength',
      'FlightsClimbed',
    ),
  ],
  ['climbing', restsOn('FlightsClimbed')],
  ['exercising', restsOn('AppleExerciseTime')],
  ['closing', isFlag],
  ['reaching', isFlag],
  ['night', isOfNights],
  ['night', restsOn(ALCOHOL)],
  // "Sugar levels" and "energy levels" are not what was eaten.
  ['level', (measure) => !addsUp(measure)],
  ['level', restsOn('DietaryWater')],
];

export const cuesOf = (measures: Measure[]): Kind[] =>
  FITS.filter(([, fits]) => measures.some(fits)).map(([kind]) => kind);
