// `vitals imports`, over the health data and the Hevy CSVs together.
import { rmSync } from 'node:fs';
import { ageOf, explain, VitalsError } from '@vitals/core';
import {
  eraseRemoved,
  lastChangeAt,
  listImports,
  noteOtherErasure,
  type RemovalRequest,
  remove,
  undo,
} from '@vitals/healthkit/imports';
import {
  eraseHevyRemovals,
  lastHevyChange,
  listHevyImports,
  removeHevyImport,
  undoHevyChange,
} from '@vitals/hevy/csv';
import type { App } from '../app.ts';
import { renderImports } from '../terminal/import-list.ts';
import { type Format, print, printAside, printJson } from '../terminal/output.ts';

async function storeOf(app: App) {
  const { openStore } = await app.healthkit();
  return openStore();
}

function report(message: string, { json }: Format): void {
  if (json) printJson({ message });
  else print(message);
}

/** A damaged file of Hevy's must not hide the other imports. */
function hevyImportsOf(app: App) {
  try {
    return listHevyImports(app.settings.home).map((listed) => ({ ...listed, status: 'in use' }));
  } catch (error) {
    printAside(`Hevy's imports are left out. ${explain(error)}`);
    return [];
  }
}

/** Hevy's workouts are copied there for SQL, and are copied again when a question needs them. */
async function deleteStrengthCopies(app: App): Promise<void> {
  const { config } = await app.healthkit();
  rmSync(config.strengthFolder, { recursive: true, force: true, maxRetries: 5 });
}

export async function listAll(app: App, { json }: Format): Promise<void> {
  const health = await listImports(await storeOf(app));
  const hevy = hevyImportsOf(app);
  const imports = [...health, ...hevy];
  imports.sort((a, b) => (a.imported_at ?? '').localeCompare(b.imported_at ?? ''));
  if (json) printJson({ imports });
  else print(renderImports(imports, app.calendar.zone()));
}

/** The two stores keep their own order, so only the clock says which of them changed last. */
async function isHevyLast(app: App): Promise<boolean> {
  const hevy = lastHevyChange(app.settings.home);
  const health = await lastChangeAt(await storeOf(app));
  if (hevy === undefined || health === undefined) return hevy !== undefined;
  if (ageOf(Math.max(hevy, health), app.calendar.now()) === Infinity) {
    throw new VitalsError(
      'storage',
      'An import is dated in the future, so the last one is unknown.',
      {
        next: 'Take an import back with `vitals imports remove ID`. `vitals imports` lists the ids.',
      },
    );
  }
  return hevy > health;
}

export async function undoLast(app: App, options: Format): Promise<void> {
  if (await isHevyLast(app)) {
    const done = await undoHevyChange(app.settings.home, app.signal);
    await deleteStrengthCopies(app);
    report(done, options);
  } else {
    report(await undo(await storeOf(app), app.signal), options);
  }
}

async function eraseLastRemovals(app: App): Promise<string> {
  const hasErasedHevy = await eraseHevyRemovals(app.settings.home, app.signal);
  await deleteStrengthCopies(app);
  return eraseRemoved(await storeOf(app), app.signal, hasErasedHevy);
}

async function removed(app: App, request: RemovalRequest): Promise<string> {
  const { id, type, from, to, erase = false } = request;
  const hasFilter = (type ?? from ?? to) !== undefined;
  if (!id && !hasFilter) {
    if (erase) return eraseLastRemovals(app);
    throw new VitalsError('input', 'Give an id, or --type, --from or --to.', {
      next: '`vitals imports` lists the ids.',
    });
  }
  if (!id?.startsWith('hevy-')) return remove(await storeOf(app), request, app.signal);
  if (hasFilter) throw new VitalsError('input', 'A Hevy CSV can only be removed whole.');
  const done = await removeHevyImport(app.settings.home, id, { erase }, app.signal);
  await deleteStrengthCopies(app);
  if (erase) await noteOtherErasure(await storeOf(app), app.signal);
  return done;
}

export async function removeSome(
  app: App,
  id: string | undefined,
  options: Omit<RemovalRequest, 'id'> & Format,
): Promise<void> {
  report(await removed(app, { ...options, id }), options);
}
