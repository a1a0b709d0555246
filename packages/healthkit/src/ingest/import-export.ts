// Imports an Apple export. It is recorded and derived beside the one in use, which it then replaces
// by one rename.
import { readAppleExport } from '../formats/apple/apple-export.ts';
import type { Parallelism } from '../formats/apple/parse-in-parallel.ts';
import { NotSegmentable } from '../formats/apple/segments.ts';
import type { BundledFile } from '../formats/bundle/bundle.ts';
import type { Findings } from '../formats/findings.ts';
import { extentOfData } from '../store/cache/extent.ts';
import { databaseIn, type Manifest } from '../store/exports/manifest.ts';
import { RecordedFile } from '../store/exports/recorded-file.ts';
import { beginFolder, tryToRemove } from '../store/folders.ts';
import type { HealthStore } from '../store/health-store.ts';
import { FORMAT_VERSION } from '../store/versions.ts';
import { type ImportSummary, nothingToImport } from './import-summary.ts';
import type { ImportRequest } from './importer.ts';
import { newId } from './intake.ts';
import { privacyNotice } from './privacy-notice.ts';
import { replacementWarnings } from './replacement.ts';
import { isSameExport } from './same-export.ts';

export interface ImportOptions extends ImportRequest {
  store: HealthStore;
  parallelism: Parallelism;
}

/** The share of an import's time that goes to reading, for an even progress bar. */
const READING_SHARE = 0.75;
/** Starting threads costs more than they save on a file of fewer segments. */
const FEWEST_SEGMENTS = 4;

async function publish(
  folder: string,
  findings: Findings,
  options: ImportOptions,
): Promise<ImportSummary> {
  const { store, signal, zone = store.calendar.zone() } = options;
  const id = newId('export');
  const importedAt = store.calendar.now();
  const recorded = { databasePath: databaseIn(folder), findings, importedAt };
  const exported = await store.cache.ofExport(id, recorded, store.ruleSettingsIn(zone), signal);
  const { summary, types, ringDays, unfinishedFrom, furtherRows } = exported.part.value;
  const hasFurtherRows = Object.keys(furtherRows).length > 0;
  if (summary.records + summary.workouts + summary.ring_days === 0 && !hasFurtherRows)
    throw nothingToImport(summary.skipped);

  return store.exclusively(signal, async (sources) => {
    const [previous, older] = sources.exports;
    const isRepeat = previous && older && (await isSameExport(previous, folder, findings));
    const manifest: Manifest = {
      format_version: FORMAT_VERSION,
      id,
      sequence: store.nextSequence(sources),
      replaces: (isRepeat ? older : previous)?.id ?? null,
      imported_at: new Date(importedAt).toISOString(),
      configured_zone: store.settings.timezone,
      findings,
      summary,
      types: extentOfData(types, ringDays, unfinishedFrom + 1).types,
    };
    const warnings = previous ? await replacementWarnings(previous, { folder, manifest }) : [];
    if (isRepeat) {
      warnings.push(
        `This export was in use already. \`vitals imports undo\` still brings back ${older.id}.`,
      );
    }
    signal.throwIfAborted();
    await store.finishRemoval(exported);
    await store.folders.exports.publish(folder, manifest);
    if (options.zone) store.rememberZone(options.zone);
    const before = previous?.manifest?.summary;
    const replaced = before ? before.records + before.workouts : 0;
    const privacy = privacyNotice(exported.part.value, store.config.exclude);
    return {
      id,
      ...summary,
      replaced,
      kept_out: [],
      warnings: [...warnings, ...summary.warnings],
      ...(hasFurtherRows && { further_rows: furtherRows }),
      ...(privacy && { privacy }),
    };
  });
}

async function importOnce(
  xml: BundledFile,
  files: BundledFile[],
  options: ImportOptions,
  inParallel: Parallelism | undefined,
): Promise<ImportSummary> {
  const { store, signal, onProgress } = options;
  const { exclude } = store.config;
  const folder = beginFolder(store.folders.exports.root);
  let file: RecordedFile | undefined;
  try {
    file = await RecordedFile.createIn(folder);
    const findings = await readAppleExport(xml, files, file.writer, {
      signal,
      inParallel,
      exclude,
      onProgress: (fraction) => onProgress(fraction * READING_SHARE, 'Reading'),
    });
    onProgress(READING_SHARE, 'Building tables');
    await file.save();
    return await publish(folder, findings, options);
  } finally {
    file?.close();
    tryToRemove(folder);
  }
}

export async function importExport(xml: BundledFile, files: BundledFile[], options: ImportOptions) {
  const { parallelism } = options;
  if (parallelism.threads > 0 && xml.size > FEWEST_SEGMENTS * parallelism.segmentBytes) {
    try {
      return await importOnce(xml, files, options, parallelism);
    } catch (error) {
      if (!(error instanceof NotSegmentable)) throw error;
    }
  }
  return importOnce(xml, files, options, undefined);
}
