import { Answer, templateId } from '@vitals/demo';
import { describe, expect, test } from 'vitest';
import { exercise, lift, session, start } from './support.ts';
import { NEW_WORKOUT, SLED } from './writes.ts';

describe('a reply meets its schema', () => {
  test('when Hevy sends nulls, new fields and new words', async () => {
    const { account, call, use } = await start();
    Object.assign(account.user, { name: null, weight_unit: 'stone' });
    const bench = account.templates.find(({ id }) => id === templateId('bench'));
    Object.assign(bench, { type: null, primary_muscle_group: 'serratus', equipment: null });
    const set = lift(60, 5, {
      type: 'cluster',
      tempo: '3-1-1',
      rep_range: { start: 5, end: null },
    });
    const { id } = account.saveWorkout(
      session('2025-03-10', [exercise('bench', [set, { type: null }])], { title: null }),
    );
    account.folders.push({ id: 1, title: null });
    account.measurements.set('2025-03-10', { waist: '85', hips: null, scale: { brand: 'A' } });

    for (const tool of ['get-workouts', 'get-workout-events', 'get-user-info']) await use(tool);
    await use('get-routine-folders');
    await use('get-exercise-templates');
    await use('get-exercise-progress', { exercise: bench.id });
    const { exercise: named } = await use('get-exercise-stats', { exercise: bench.id });
    expect(named.type).toBeNull();
    const { current } = await use('get-training-summary');
    expect(current.muscle_groups[0].muscle_group).toBe('serratus');
    const preview = { workoutId: id, isPrivate: true, dryRun: true };
    const { workout } = await use('update-workout', preview);
    expect(workout.exercises[0].sets[0]).toMatchObject({
      type: 'cluster',
      rep_range: set.rep_range,
    });
    const { data } = await call('update-body-measurement', {
      date: '2025-03-10',
      neckCm: 40,
      dryRun: true,
    });
    expect(data.body_measurement).toMatchObject({ waist: '85', scale: { brand: 'A' } });
  });

  test.each(['', { id: null }, { id: 'not-a-number' }])(
    'when a create returns %j',
    async (body) => {
      const { hevy, use } = await start();
      hevy.interference = ({ method }, proceed) =>
        method === 'GET' ? proceed() : new Answer(201, body);
      for (const [tool, args] of Object.entries({
        'create-workout': NEW_WORKOUT,
        'create-routine': { title: 'B', exercises: [{ exercise: 'plank', sets: [{}] }] },
        'create-routine-folder': { title: 'B' },
        'create-exercise-template': SLED,
      })) {
        const { dry_run, notes } = await use(tool, args);
        expect(dry_run).toBe(false);
        expect(notes.some((note) => note.includes('returned no id'))).toBe(!body.id);
      }
    },
  );
});
