import { expect, test } from 'vitest';
import { start } from './support.ts';
import { SLED } from './writes.ts';

test('a custom exercise can be used at once, and is not made twice', async () => {
  const { use } = await start();
  await use('get-exercise-templates');
  const { id } = (await use('create-exercise-template', SLED)).exercise_template;
  expect(
    (await use('search-exercise-templates', { query: 'sled' })).exercise_templates,
  ).toMatchObject([{ id, is_custom: true }]);
  await expect(use('create-exercise-template', SLED)).rejects.toThrow('exists already');
});

test('updating one measurement keeps the others', async () => {
  const { use } = await start();
  const date = '2025-03-10';
  await use('create-body-measurement', { date, weightKg: 80, waist: 85, fatPercent: 18 });
  await expect(use('create-body-measurement', { date, hips: 99 })).rejects.toThrow(
    'update-body-measurement',
  );
  expect((await use('update-body-measurement', { date, weightKg: '81.5' })).changes).toEqual([
    'weight_kg: 80 → 81.5',
  ]);
  expect((await use('get-body-measurements')).body_measurements).toEqual([
    { date, weight_kg: 81.5, waist: 85, fat_percent: 18 },
  ]);
});

test('another webhook is replaced only when asked, and no token is shown', async () => {
  const { account, call, use } = await start();
  account.webhook = {
    url: 'https://other.invalid/their-secret?key=their-secret',
    auth_token: 'their-secret',
  };
  const mine = { url: 'https://mine.invalid/hook', authToken: 'my-secret' };
  const replies = [
    await call('get-webhook-subscription'),
    await call('create-webhook-subscription', mine),
    await call('create-webhook-subscription', { ...mine, replace: true }),
  ];
  expect(replies.map(({ isError }) => isError)).toEqual([false, true, false]);
  expect(JSON.stringify(replies)).not.toContain('secret');
  expect(account.webhook.auth_token).toBe('my-secret');
  await use('delete-webhook-subscription');
  expect((await use('get-webhook-subscription')).subscribed).toBe(false);
});
