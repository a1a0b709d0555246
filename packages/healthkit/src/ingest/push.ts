import type { Hook, Variables } from '@vitals/core';
import type { HealthStore } from '../store/health-store.ts';

const MAX_PUSH_BYTES = 200 * 1024 * 1024;

function bucketOf(aggregation = '') {
  if (/^days?$/i.test(aggregation)) return 'day';
  if (/^hours?$/i.test(aggregation)) return 'hour';
  return /^(minute|second)s?$/i.test(aggregation) ? 'instant' : undefined;
}

/** Health Auto Export's REST push. Its token can add data and read none. */
export function healthkitHooks(
  store: HealthStore,
  { HEALTHKIT_PUSH_TOKEN: secret }: Variables,
): Hook[] {
  if (!secret) return [];
  const handle: Hook['handle'] = async (body, header) => {
    const { autoExport } = await import('../formats/auto-export/auto-export.ts');
    const { NothingToStore } = await import('../store/build.ts');
    const addition = autoExport(body, bucketOf(header('automation-aggregation')));
    // The app also pushes when it has nothing new.
    const { records, workouts, nights, skipped, warnings } = await store
      .add(addition, new AbortController().signal)
      .catch((error: unknown) => {
        if (error instanceof NothingToStore) return error.summary;
        throw error;
      });
    return { records, workouts, nights, skipped, warnings };
  };
  return [{ path: '/healthkit/push', secret, maxBytes: MAX_PUSH_BYTES, handle }];
}
