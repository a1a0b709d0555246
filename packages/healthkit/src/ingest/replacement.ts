// An export replaces the one before. This notices when that looks like a mistake.
import { plural } from '@vitals/core';
import * as z from 'zod';
import { select, withDatabase } from '../db/duckdb.ts';
import { attachSql } from '../db/quote.ts';
import type { StoredExport } from '../store/exports/exports.ts';
import { databaseIn, type Manifest } from '../store/exports/manifest.ts';

interface Export {
  folder: string;
  manifest: Manifest;
}

/** Health only grows, so an export with less than this share of the records has lost its history. */
const FAR_SMALLER = 0.5;
/** Of the earlier export's records, about this many are looked for in the new one. */
const SAMPLE_SIZE = 1000;
/** One person's exports share nearly all the records of the time that both cover. */
const FEWEST_SHARED = 0.1;
const FEWEST_TO_JUDGE = 10;
const MOST_TYPES_NAMED = 8;

const sizeOf = ({ summary }: Manifest) => summary.records + summary.workouts;

function isOlder(fresh: Manifest, previous: Manifest): boolean {
  const madeAt = fresh.findings.exportedAt;
  const previousMadeAt = previous.findings.exportedAt;
  if (madeAt && previousMadeAt && madeAt < previousMadeAt) return true;
  return (fresh.summary.last_date ?? '') < (previous.summary.last_date ?? '');
}

function differInProfile({ findings: a }: Manifest, { findings: b }: Manifest): boolean {
  return (['birthYear', 'sex'] as const).some((key) => {
    const one = a.person?.[key];
    const other = b.person?.[key];
    return one && other && one !== other;
  });
}

function shareNoDevice({ summary: a }: Manifest, { summary: b }: Manifest): boolean {
  const names = new Set(a.sources.map(({ name }) => name));
  return !b.sources.some(({ name }) => names.has(name));
}

/** Undefined where the two have too little time in common to tell, or one cannot be read. */
async function shareRecords(fresh: Export, previous: Export): Promise<boolean | undefined> {
  if (previous.manifest.summary.records < FEWEST_TO_JUDGE) return undefined;
  const step = Math.ceil(previous.manifest.summary.records / SAMPLE_SIZE);
  const attach =
    attachSql(databaseIn(fresh.folder), 'fresh') +
    attachSql(databaseIn(previous.folder), 'previous');
  // Values are left out, since a change of units in Health changes them.
  const sql = `
    WITH sampled AS (
      SELECT DISTINCT start_s, end_s FROM previous.stored.records WHERE rowid % ${step} = 0
        AND start_s >= (SELECT min(start_s) FROM fresh.stored.records)
        AND start_s <= (SELECT max(start_s) FROM fresh.stored.records))
    SELECT (SELECT count(*) FROM sampled) AS sampled,
      (SELECT count(*) FROM sampled SEMI JOIN fresh.stored.records USING (start_s, end_s)) AS found`;
  const [counts] = await withDatabase(':memory:', {}, async ({ connection }) => {
    await connection.run(attach);
    return select(connection, sql, z.object({ sampled: z.number(), found: z.number() }));
  }).catch(() => []);
  if (!counts || counts.sampled < FEWEST_TO_JUDGE) return undefined;
  return counts.found >= FEWEST_SHARED * counts.sampled;
}

async function isAnotherPersons(fresh: Export, previous: Export): Promise<boolean> {
  if (differInProfile(fresh.manifest, previous.manifest)) return true;
  const shares = await shareRecords(fresh, previous);
  return shares === undefined ? shareNoDevice(fresh.manifest, previous.manifest) : !shares;
}

function lossesOf({ summary, types }: Manifest, previous: Manifest): string[] {
  const before = previous.summary;
  const kept = new Set(types.map(({ type }) => type));
  const lostTypes = previous.types.map(({ type }) => type).filter((type) => !kept.has(type));
  const further = lostTypes.length - MOST_TYPES_NAMED;
  const losses = [];
  if ((summary.first_date ?? '') > (before.first_date ?? ''))
    losses.push(`the days before ${summary.first_date}`);
  if ((summary.last_date ?? '') < (before.last_date ?? ''))
    losses.push(`the days after ${summary.last_date}`);
  if (summary.records < before.records)
    losses.push(plural(before.records - summary.records, 'record'));
  if (summary.workouts < before.workouts)
    losses.push(plural(before.workouts - summary.workouts, 'workout'));
  if (lostTypes.length > 0) {
    const more = further > 0 ? ` and ${plural(further, 'more type')}` : '';
    losses.push(`all of ${lostTypes.slice(0, MOST_TYPES_NAMED).join(', ')}${more}`);
  }
  return losses;
}

export async function replacementWarnings(
  { folder, manifest: before }: StoredExport,
  fresh: Export,
) {
  if (!before) return [];
  const isForeign = await isAnotherPersons(fresh, { folder, manifest: before });
  const doubts = [];
  if (isForeign) doubts.push("seems to be another person's");
  if (isOlder(fresh.manifest, before)) doubts.push('is older');
  if (sizeOf(fresh.manifest) < FAR_SMALLER * sizeOf(before)) doubts.push('is far smaller');
  if (doubts.length === 0) return [];

  const { records, workouts, first_date, last_date } = before.summary;
  const losses = isForeign ? ['all of that'] : lossesOf(fresh.manifest, before);
  const lost =
    losses.length > 0 ? losses.join('; ') : 'whatever was recorded after this one was made';
  return [
    `This export ${doubts.join(', and ')}. The one that it replaced had ${plural(records, 'record')} and ` +
      `${plural(workouts, 'workout')}, from ${first_date} to ${last_date}. Lost: ${lost}. ` +
      'Run `vitals imports undo` to bring it back, before you import another export.',
  ];
}
