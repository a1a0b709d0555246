// Records to create and to edit, for the tests of retries, undo and privacy.
import { exercise, lift, session, start } from './support.ts';

export const exercises = [{ exercise: 'overhead press', sets: [{ weightKg: 40, reps: 5 }] }];
export const CREATIONS = [
  [
    'create-workout',
    { title: 'A', startTime: '2025-03-10T18:00', endTime: '2025-03-10T19:00', exercises },
    'workouts',
  ],
  ['create-routine', { title: 'A', exercises }, 'routines'],
  ['create-routine-folder', { title: 'A' }, 'folders'],
];

export async function editable(options = {}) {
  const server = await start({}, options);
  const three = ['bench', 'row', 'squat'].map((key) => exercise(key, [lift(60, 5, { rpe: 8 })]));
  const { id } = server.account.saveWorkout(session('2025-03-10', three));
  const argsOf = (args) => ({ workoutId: id, isPrivate: true, ...args });
  return {
    ...server,
    id,
    three,
    argsOf,
    edit: (args) => server.use('update-workout', argsOf(args)),
    stored: () => server.account.workouts.get(id).body,
  };
}
export const REMOVE_FIRST = { exercises: [{ index: 0, remove: true }] };

export const NEW_WORKOUT = {
  title: 'Push',
  startTime: '2025-03-10T18:30',
  endTime: '2025-03-10T19:30:00-05:00',
  exercises: [{ exercise: 'overhead press', sets: [{ weightLbs: 80, reps: '5', rpe: 8.5 }] }],
};

export const SLED = {
  title: 'Sled Push',
  exerciseType: 'short_distance_weight',
  muscleGroup: 'quadriceps',
  equipment: 'other',
};
