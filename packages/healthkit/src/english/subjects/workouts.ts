// Questions about workouts.

import { partition, uniq } from 'es-toolkit';
import { Decline } from '../decline.ts';
import { type Kind, OF_WORKOUTS, type Token } from '../token.ts';
import { IN_WORKOUTS } from '../traits.ts';
import { assertJoined } from './joining.ts';
import { quantitiesIn, testedQuantities } from './quantities.ts';
import { type Context, hasAggregate, hasGrain, type SubjectRule } from './subject.ts';
import { namedFigures, workoutFigures } from './workout-figures.ts';

const WORKOUT_WORDS: Kind[] = [...OF_WORKOUTS, 'walking'];
const USES: Kind[] = [
  ...WORKOUT_WORDS,
  'measure',
  'sleep',
  'quantity',
  'place',
  'setting',
  'climbing',
];

/** "My longest walk" and "my last walk" are workouts, and not days of walking. */
function isWalkWorkout({ tokens }: Context): boolean {
  if (!tokens.has('walking') || tokens.has('measure', 'noun')) return false;
  const ranksOne = tokens
    .all('extreme')
    .some(({ sense }) => sense === 'length' || sense === 'speed');
  return ranksOne || tokens.has('order', 'times');
}

/** "How long did I exercise" is the ring's figure, while "did I exercise" asks for workouts. */
function asksExerciseTime(context: Context): boolean {
  const quantities = [...quantitiesIn(context), ...testedQuantities(context)];
  if (quantities.length > 0) return quantities.includes('duration');
  return context.tokens.has('amount') || hasAggregate(context, 'mean');
}

/** "Mileage" alone is a runner's word, and a treadmill is for running or walking. */
function impliedActivities({ tokens }: Context): string[] {
  if (tokens.hasForm('treadmill', 'setting')) return ['WorkoutRunning', 'WorkoutWalking'];
  const isRunnersWord = tokens.hasForm('mileage', 'quantity') && !tokens.has(...OF_WORKOUTS);
  return isRunnersWord ? ['WorkoutRunning'] : [];
}

/** "My pace" and "which activity" can only be about workouts. */
function impliesWorkouts(context: Context): boolean {
  const { tokens } = context;
  if (tokens.has('measure', 'walking', 'sleep')) return false;
  if (hasGrain(context, 'activity') || impliedActivities(context).length > 0) return true;
  return quantitiesIn(context).some((one) => one === 'pace' || one === 'elevation');
}

function isAboutWorkouts(context: Context): boolean {
  const { tokens } = context;
  if (tokens.has('activity', 'workout') || isWalkWorkout(context)) return true;
  return tokens.has('exercising') ? !asksExerciseTime(context) : impliesWorkouts(context);
}

function activitiesIn(context: Context): string[] {
  const { tokens } = context;
  const named = tokens.all('activity').flatMap(({ types }) => types);
  if (tokens.has('walking')) return uniq([...named, 'WorkoutWalking']);
  return named.length > 0 ? uniq(named) : impliedActivities(context);
}

/** The "steps" of "steps and workouts", which are no figure of a workout. */
function otherTopics({ tokens }: Context): Token[] {
  const measures = tokens.all('measure').filter(({ name }) => !IN_WORKOUTS.has(name));
  return [...measures, ...tokens.all('sleep')];
}

const nameOf = (topic: Token) => (topic.is === 'measure' ? topic.name : 'sleep');

/** "How far did I run", "my last workout". */
export const workouts: SubjectRule = (context) => {
  if (!isAboutWorkouts(context)) return undefined;
  const { tokens } = context;
  const activities = activitiesIn(context);
  const others = otherTopics(context);
  assertJoined([...others, ...tokens.only(...WORKOUT_WORDS).list.slice(0, 1)], context);

  const [earlier, later] = partition(
    others,
    (topic) => !tokens.before(topic).has(...WORKOUT_WORDS),
  );
  // "My last run and weight" would give the weight of that day.
  const [other] = others;
  if (other && tokens.has('order'))
    throw new Decline('it cannot pick a workout and also', other.text);
  const namesEnergy = namedFigures(context).some((name) => name.startsWith('workout_energy'));
  return {
    measures: [
      ...earlier.map(nameOf),
      ...workoutFigures(context, activities),
      ...later.map(nameOf),
    ],
    activities,
    uses: namesEnergy ? [...USES, 'burning'] : USES,
  };
};
