// Reads what a clause is about: its measures, in the order in which it names them.
import { Decline } from '../decline.ts';
import { periodLength } from './cycles.ts';
import { lifts } from './lifts.ts';
import { named } from './named.ts';
import { nightReadings } from './nights.ts';
import { type Context, measuresOf, type Subject } from './subject.ts';
import { workouts } from './workouts.ts';
import { assertAsksZoneTime } from './zones.ts';

/** The first that applies reads the clause. */
const SUBJECT_RULES = [lifts, workouts, nightReadings, periodLength, named];

export function subjectOf(context: Context): Subject {
  assertAsksZoneTime(context);
  for (const rule of SUBJECT_RULES) {
    const choice = rule(context);
    const [lead] = measuresOf(choice?.measures ?? [], context);
    if (choice && lead) return { ...choice, lead };
  }
  throw new Decline('it cannot tell which measure is meant');
}
