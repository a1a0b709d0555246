// `vitals imports`, over the health data and the Hevy CSVs together.
import { VitalsError } from '@vitals/core';
import {
  eraseRemoved,
  lastChangeAt,
  listImports,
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
import { type Format, print, printJson } from '../terminal/output.ts';

async function storeOf(app: App) {
  const { openStore } = await app.healthkit();
  return openStore();
}

function report(message: string, { json }: Format): void {
  if (json) printJson({ message });
  else print(message);
}

export async function listAll(app: App, { json }: Format): Promise<void> {
  const health = await listImports(await storeOf(app));
  const hevy = listHevyImports(app.settings.home).map((listed) => ({
    ...listed,
    status: 'in use',
  }));
  const imports = [...health, ...hevy];
  imports.sort((a, b) => (a.imported_at ?? '').localeCompare(b.imported_at ?? ''));
  if (json) printJson({ imports });
  else print(renderImports(imports, app.calendar.zone()));
}

export async function undoLast(app: App, options: Format): Promise<void> {
  const store = await storeOf(app);
  const { home } = app.settings;
  const isHevyLast = (lastHevyChange(home) ?? 0) > ((await lastChangeAt(store)) ?? 0);
  report(await (isHevyLast ? undoHevyChange(home, app.signal) : undo(store, app.signal)), options);
}

async function eraseLastRemovals(app: App): Promise<string> {
  await eraseRemoved(await storeOf(app), app.signal);
  await eraseHevyRemovals(app.settings.home, app.signal);
  return 'Whatever was removed is now deleted for good.';
}

async function removed(app: App, request: RemovalRequest): Promise<string> {
  const { id, type, from, to, erase = false } = request;
  const hasFilter = Boolean(type || from || to);
  if (!id && !hasFilter) {
    if (erase) return eraseLastRemovals(app);
    throw new VitalsError('input', 'Give an id, or --type, --from or --to.', {
      next: '`vitals imports` lists the ids.',
    });
  }
  if (!id?.startsWith('hevy-')) return remove(await storeOf(app), request, app.signal);
  if (hasFilter) throw new VitalsError('input', 'A Hevy CSV can only be removed whole.');
  return removeHevyImport(app.settings.home, id, { erase }, app.signal);
}

export async function removeSome(
  app: App,
  id: string | undefined,
  options: Omit<RemovalRequest, 'id'> & Format,
): Promise<void> {
  report(await removed(app, { ...options, id }), options);
}
