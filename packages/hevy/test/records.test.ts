import { MAX_RESULT_CHARS } from '@vitals/core';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { daysAgo, inOneCall } from './jobs.ts';
import { exercise, lift, session, start } from './support.ts';

function train(account, template, sets, gap = 7) {
  for (const [at, set] of sets.entries()) {
    const exercises = [{ exercise_template_id: template.id, sets: [set] }];
    account.saveWorkout(session(daysAgo((sets.length - 1 - at) * gap), exercises));
  }
}

function addTemplate(account, title, type = 'weight_reps') {
  const template = { ...account.templates[0], id: `T${account.templates.length}`, title, type };
  account.templates.push(template);
  return template;
}

const fives = (...weights) => weights.map((weight) => lift(weight, 5));
const holds = (...times) => times.map((duration_seconds) => ({ type: 'normal', duration_seconds }));

test('records beat all earlier history, and maxes have their dates', async () => {
  const server = await start();
  const save = (day, ...exercises) => server.account.saveWorkout(session(day, exercises));
  save('2022-01-05', exercise('squat', fives(140)), exercise('assistedPullUp', fives(30)));
  save('2025-02-05', exercise('bench', fives(100)), exercise('press', fives(50)));
  save('2025-03-03', exercise('squat', fives(120)), exercise('row', fives(60)));
  save('2025-03-04', exercise('press', [lift(50, 5), lift(80, 1, { type: 'warmup' })]));
  save('2025-03-05', exercise('bench', [lift(100, 6)]), exercise('assistedPullUp', fives(25)));
  save('2025-03-11', exercise('bench', fives(150)));
  const dates = { startDate: '2025-03-01', endDate: '2025-03-10' };
  const reply = await inOneCall(server, 'get-records', dates);
  expect(reply.records).toMatchObject([
    { measure: 'estimated_1rm', value: 120, previous: 116.67, previous_date: '2025-02-05' },
    { exercise: 'Pull Up (Assisted)', measure: 'assistance', value: 25, previous: 30 },
  ]);
  expect(reply.maxes.find((row) => row.exercise === 'Squat (Barbell)')).toMatchObject({
    last_date: '2025-03-03',
    best: { weight: { value: 140, date: '2022-01-05' } },
  });
  expect(reply.trend_window).toEqual({ start_date: '2024-12-17', end_date: '2025-03-10' });
  expect(reply.too_few_sessions).toHaveLength(5);
  await expect(server.use('get-records', { startDate: '2026-01-01' })).rejects.toThrow(/after/);
});

async function lifter() {
  const server = await start();
  const expected = {};
  const add = (status, title, sets, gap = 7, type = 'weight_reps') => {
    train(server.account, addTemplate(server.account, title, type), sets, gap);
    expected[title] = status;
  };
  return { server, expected, add };
}

const statusesIn = ({ trends }) =>
  Object.fromEntries(trends.map((row) => [row.exercise, row.status]));

test('small steps up or down show through uneven reps', async () => {
  const { server, expected, add } = await lifter();
  for (const count of [6, 8, 10]) {
    for (const gap of [3, 7]) {
      const name = `${count} sessions, ${gap} days apart`;
      const reps = (at) => [5, 6, 5, 4, 5][at % 5];
      const adding = (days, kg = 2.5) =>
        range(count).map((at) => lift(100 + kg * Math.floor((at * gap) / days), reps(at)));
      add('rising', `Weekly, ${name}`, adding(7), gap);
      add('rising', `Fortnightly, ${name}`, adding(14), gap);
      add('falling', `Losing, ${name}`, adding(10, -2.5), gap);
      add('stalled', `Flat, ${name}`, adding(Infinity), gap);
    }
  }
  expect(statusesIn(await inOneCall(server, 'get-records'))).toEqual(expected);
});

test('each lift is rising, stalled or falling', async () => {
  const { server, expected, add } = await lifter();
  add('rising', 'One step', fives(100, 100, 100, 100, 102.5, 102.5));
  add('rising', 'Deload', fives(100, 102.5, 105, 70, 107.5, 110, 112.5, 70));
  add('stalled', 'Wavering', fives(100, 102.5, 100, 100, 102.5, 100));
  add('stalled', 'Plateau', fives(90, 92.5, 95, 97.5, 100, 100, 100, 100, 100, 100, 100, 100));
  add('falling', 'Lighter', fives(100, 97.5, 95, 95, 92.5, 90));
  add('falling', 'One step down', fives(100, 100, 100, 100, 97.5, 97.5));
  add('falling', 'Down, with a deload', fives(100, 100, 97.5, 70, 97.5, 95, 95, 92.5));
  add('falling', 'Smaller dumbbells', fives(12, 12, 12, 10, 10, 10));
  add('stalled', 'One weak day', fives(100, 100, 100, 100, 100, 97.5));
  add('stalled', 'In a deload', fives(100, 100, 100, 100, 70, 70));
  const repsAt100 = (...counts) => counts.map((reps) => lift(100, reps));
  add('falling', 'Fewer reps', repsAt100(8, 8, 8, 7, 7, 7));
  add('rising', 'More reps', repsAt100(7, 7, 7, 8, 8, 8));
  add('rising', 'Lighter, for more reps', [...fives(100, 100, 100, 100), lift(95, 8), lift(95, 8)]);
  add('rising', 'Less help', fives(30, 25, 20, 15, 10, 5), 7, 'bodyweight_assisted');
  add('falling', 'More help', fives(5, 10, 15, 20, 25, 30), 7, 'bodyweight_assisted');
  const moreReps = range(5, 11).map((reps) => lift(20, reps));
  add('rising', 'Same help', moreReps, 7, 'bodyweight_assisted');
  const belted = [...range(5).map(() => lift(0, 12)), lift(5, 8), lift(7.5, 6), lift(10, 5)];
  add('rising', 'Belt goes on', belted, 7, 'bodyweight_weighted');
  add('rising', 'Longer', holds(30, 40, 45, 50, 60, 70), 7, 'duration');
  train(server.account, addTemplate(server.account, 'New'), fives(20, 30, 40, 50, 60));

  const reply = await inOneCall(server, 'get-records', { startDate: daysAgo(0) });
  expect(statusesIn(reply)).toEqual(expected);
  expect(reply.too_few_sessions).toEqual([{ exercise: 'New', sessions: 5 }]);
}, 30_000);

test('years of 150 exercises give a bounded reply that says there is more', async () => {
  const { account, use } = await start();
  const ids = range(150).map((at) => addTemplate(account, `Single Arm Lift ${at} (Cable)`).id);
  for (const at of range(450)) {
    const exercises = range(6).map((slot) => ({
      exercise_template_id: ids[(at * 6 + slot) % ids.length],
      sets: fives(200 - at / 4, 50, 50),
    }));
    account.saveWorkout(session(daysAgo(at * 3), exercises));
  }
  const first = await use('get-records', { startDate: '2020-01-01' });
  expect(first).toMatchObject({ has_more: true, totals: { maxes: 150, records: 300 } });
  expect(JSON.stringify(first).length).toBeLessThan(MAX_RESULT_CHARS * 0.7);
  expect((await use('get-records', { page: 4 })).maxes).toHaveLength(30);
  const summary = await use('get-training-summary', { startDate: '2020-01-01' });
  expect(summary.notes).toContainEqual(expect.stringContaining('last 54 weeks'));
}, 60_000);
