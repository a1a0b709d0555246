import { readdirSync } from 'node:fs';
import { startHevyStandIn } from '@vitals/demo';
import { closedLater, serveHttp, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { runInProcess, serveInProcess } from './in-process.ts';
import { AUTH_TOKEN, bearer, post } from './remote-support.ts';

test("Hevy's webhook has its own secret, is answered before the sync ends, and refreshes the copy", async () => {
  const hevy = closedLater(await startHevyStandIn());
  const env = {
    ...hevy.env,
    AUTH_TOKEN,
    HEVY_WEBHOOK_SECRET: 'for-hevy-alone',
    VITALS_HOME: temporaryFolder(),
  };
  const { url } = await serveInProcess(['hevy'], env);
  const deliver = async (headers, body = { workoutId: 'a' }) =>
    (await post(`${url}/hevy/webhook`, headers, body)).status;
  expect([
    await deliver(bearer()),
    (await post(`${url}/mcp`, bearer('for-hevy-alone'))).status,
  ]).toEqual([401, 401]);

  const delivered = deliver({ authorization: 'for-hevy-alone' });
  hevy.interference = (_request, proceed) => delivered.then(proceed);
  expect([
    await delivered,
    await deliver(bearer('for-hevy-alone'), { id: 1, payload: { workoutId: 'a' } }),
  ]).toEqual([200, 200]);
  await expect
    .poll(() => readdirSync(env.VITALS_HOME, { recursive: true }).join(), { timeout: 30_000 })
    .toContain('workouts.json');
});

test('pushed steps can be asked for at once, survive a kill, and the push token reads nothing', async () => {
  const env = {
    AUTH_TOKEN,
    HEALTHKIT_PUSH_TOKEN: 'for-the-phone',
    VITALS_HOME: temporaryFolder(),
    VITALS_TODAY: '2025-03-10',
    VITALS_TIMEZONE: 'UTC',
  };
  const { url, close } = await serveHttp(['all'], env);
  const push = (date, qty, token = 'for-the-phone') =>
    post(
      `${url}/healthkit/push`,
      { ...bearer(token), 'automation-aggregation': 'Hours' },
      {
        data: {
          metrics: [
            {
              name: 'step_count',
              units: 'count',
              data: [{ date: `2025-03-10 ${date}:00:00 +0000`, qty }],
            },
          ],
        },
      },
    );
  const replies = [
    ...(await Promise.all([push('00', 5), push('01', 7), push('02', 100, AUTH_TOKEN)])),
    await post(`${url}/healthkit/push`, bearer('for-the-phone'), { data: {} }),
    await post(`${url}/healthkit/push`, bearer('for-the-phone'), '{'),
    await post(`${url}/mcp`, bearer('for-the-phone')),
  ];
  close();
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 401, 200, 400, 401]);
  expect(
    JSON.parse((await runInProcess(['ask', 'steps today', '--json'], env)).stdout).rows,
  ).toEqual([[12]]);
});

test('on a public URL, a short push token is refused', async () => {
  const { code, stderr } = await runInProcess(
    ['serve', 'healthkit', '--transport', 'http', '--port', '0'],
    {
      VITALS_HOME: temporaryFolder(),
      AUTH_TOKEN: 'a-token-that-is-long-enough',
      PUBLIC_URL: 'https://vitals.example',
      HEALTHKIT_PUSH_TOKEN: 'x',
    },
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining('/healthkit/push of at least 16')]);
});
