import { test } from 'vitest';
import { checkCopyFollowsChanges, checkRefreshCost } from '../sync-soak.ts';

test('the copy equals the account through 15 rounds of changes', async () => {
  await checkCopyFollowsChanges({ rounds: 15 });
});

test('with 500 workouts, a summary after the first sync costs at most two requests', async () => {
  await checkRefreshCost({ workouts: 500 });
});
