// Deletes removed data at once, and says where some of it may remain.
import type { HealthStore } from '../store/health-store.ts';

const NOTHING_TO_ERASE = 'No removal was waiting to be erased.';

/** Gives a sentence for each place that could not be cleaned. */
async function cleanUp(store: HealthStore): Promise<string[]> {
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
  return sentences;
}

/** Call it within `exclusively`. Gives the sentences for the reply. */
export async function eraseNow(store: HealthStore): Promise<string> {
  store.noteErasure(store.nextSequence(await store.folders.read()));
  await store.finishRemoval();
  const remains = await cleanUp(store);
  if (remains.length === 0) return 'What was removed is deleted for good.';
  return ['The removal can no longer be undone.', ...remains].join(' ');
}

/**
 * Deletes for good what the last removal hides, and whatever earlier ones left behind.
 * `hasErasedOthers` says that a removal of other data, such as a Hevy CSV, has just been erased.
 */
export function eraseRemoved(
  store: HealthStore,
  signal: AbortSignal,
  hasErasedOthers = false,
): Promise<string> {
  return store.exclusively(signal, async ({ removal, erasure }) => {
    if (removal || hasErasedOthers) return eraseNow(store);
    const remains = await cleanUp(store);
    if (erasure === undefined) {
      return `${NOTHING_TO_ERASE} To remove something, give an id, or --type, --from or --to.`;
    }
    const earlier =
      remains.length > 0 ? remains : ['What was removed earlier is deleted for good.'];
    return [NOTHING_TO_ERASE, ...earlier].join(' ');
  });
}

/** One undo serves all imports, so it must also stop at other data that was erased. */
export function noteOtherErasure(store: HealthStore, signal: AbortSignal): Promise<void> {
  return store.exclusively(signal, async (sources) =>
    store.noteErasure(store.nextSequence(sources)),
  );
}
