// Deletes removed data at once, and says where some of it may remain.
import type { HealthStore } from '../store/health-store.ts';

/** Call it within `exclusively`. Gives the sentences for the reply. */
export async function eraseNow(store: HealthStore): Promise<string> {
  await store.finishRemoval();
  const held = store.deleteLeftovers();
  const { damaged } = await store.folders.read();
  const sentences = damaged.map(
    ({ id, path }) =>
      `${path} is damaged and may hold some of it: \`vitals imports remove ${id} --erase\` deletes that.`,
  );
  if (held.length > 0) {
    sentences.push(
      `Another process is using ${held.join(', ')}, which may hold some of it. ` +
        'Stop the running servers, then run `vitals imports remove --erase`.',
    );
  }
  if (sentences.length === 0) return 'What was removed is deleted for good.';
  return ['The removal can no longer be undone.', ...sentences].join(' ');
}

/** Deletes for good what the last removal hides, and whatever earlier ones left behind. */
export function eraseRemoved(store: HealthStore, signal: AbortSignal): Promise<string> {
  return store.exclusively(signal, () => eraseNow(store));
}
