import { expect, test } from 'vitest';
import { LOG_NOTE, lifeOf, serverWith } from './metrics-life.ts';
import { testAgainstCalculation, testAnyArguments } from './metrics-support.ts';
import { quantity, sleep, span, startServer, steps } from './support.ts';

testAgainstCalculation({ seed: 1, age: 1, hevy: 'readable' }, 40);
testAnyArguments({ seed: 2, age: 0, hevy: 'readable' }, 25);

async function queryOver(...elements: string[]) {
  const server = await startServer();
  await server.load(...elements);
  return async (query) => (await server.call('query_metrics', query)).data;
}

test('a log that could not be read gives its note, and no zeros', async () => {
  const server = await serverWith(lifeOf({ seed: 3, age: 0, hevy: 'unreadable' }));
  for (const query of [
    { measures: ['top_weight'], exercises: ['Squat'] },
    { measures: ['strength_sets'], muscle_groups: ['chest'], group_by: 'week' },
    { measures: ['strength_sets'], aggregate: 'streak' },
    {
      measures: ['workouts'],
      activities: ['Strength'],
      start_date: '2025-03-05',
      start_time: '23:00',
    },
    { measures: ['days'], conditions: [{ measure: 'workouts', negate: true }] },
  ]) {
    const { data } = await server.call('query_metrics', query);
    expect(data.rows, JSON.stringify(query)).toEqual([]);
    expect(data.notes.join()).toContain(LOG_NOTE);
  }
});

test('time in bed stands in for sleep in the unit that was asked for, also in a comparison', async () => {
  const query = await queryOver(sleep('InBed', '2025-03-09 23:00', '2025-03-10 06:30'));
  const { rows, notes } = await query({
    measures: ['sleep'],
    aggregate: 'mean',
    units: ['min'],
    compare_with: { weekdays: ['friday'] },
  });
  expect(notes[0]).toBe('There is no figure for sleep, so this is time_in_bed.');
  expect(rows.map((row) => row[1])).toEqual([450, null]);
});

test("a morning's surplus sets no record, since the day goes on burning", async () => {
  const day = (date: string, burned: number, eaten: number) => [
    quantity('ActiveEnergyBurned', 100, 'kcal', span(`${date} 08:00`)),
    quantity('BasalEnergyBurned', burned - 100, 'kcal', span(`${date} 08:00`)),
    quantity('DietaryEnergyConsumed', eaten, 'kcal', span(`${date} 08:00`)),
  ];
  const query = await queryOver(...day('2025-03-11', 2000, 2100), ...day('2025-03-12', 500, 900));
  const { rows } = await query({ measures: ['energy_balance'], aggregate: 'max' });
  expect(rows).toEqual([[100, '2025-03-11']]);
});

test('notes count only the weekdays that were asked for', async () => {
  const query = await queryOver(steps(5000, '10:00', '10:30'));
  const period = { start_date: '2025-03-01', end_date: '2025-03-10' };
  const { notes } = await query({ measures: ['StepCount'], weekdays: ['monday'], ...period });
  expect(notes).toContain('1 of 2 days had data.');
});
