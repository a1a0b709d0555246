// Stores deliveries, and says what became of them. It opens no database.
import { zonedTime } from '@vitals/core';
import { maxBy, minBy, range, uniq } from 'es-toolkit';
import { HOUR, MINUTE } from '../catalog/seconds.ts';
import { ANY_WORKOUT, SLEEP_TYPE } from '../catalog/types.ts';
import { caveatsOf } from '../derive/caveats.ts';
import { type Counted, choose } from '../derive/choose/choose.ts';
import { entryOf } from '../derive/choose/entries.ts';
import type { ExportCoverage } from '../derive/choose/export-coverage.ts';
import { Outcomes } from '../derive/choose/outcomes.ts';
import { isPartOfBucket, SINCE_LAST_SYNC } from '../derive/choose/since-last-sync.ts';
import { joined, type Run, widened } from '../derive/day-runs.ts';
import type { LocalTime } from '../derive/local-time.ts';
import { type RuleSettings, rulesFor } from '../derive/rules.ts';
import { ecgsIn } from '../formats/auto-export/ecg.ts';
import { type Delivery, type Received, type Slice, skippedIn } from '../formats/delivery.ts';
import { checkLimits } from '../formats/limits.ts';
import { withoutExcluded } from '../formats/without-excluded.ts';
import { MARGIN_DAYS } from '../store/cache/periods.ts';
import { contentsOf, datesOf, everythingIn } from '../store/contents.ts';
import { chunksOf } from '../store/deliveries/chunk.ts';
import { type SourceInfo, writeDeliveryFile } from '../store/deliveries/file.ts';
import type { SourceFolders } from '../store/sources.ts';
import type { ImportSummary } from './import-summary.ts';
import { privacyNotice } from './privacy-notice.ts';

/** All that receiving needs beside the data. It is plain, so that it can be sent to a thread. */
export interface Intake {
  source: SourceInfo;
  /** For the first delivery. The others get the numbers after it. */
  sequence: number;
  /** For a later part of a batch of pushes: the sequence of the first. */
  partOf?: number | undefined;
  settings: RuleSettings;
  coverage: ExportCoverage;
}

/** `-0800`, as the app writes it. */
function offsetText(seconds: number): string {
  const digits = (number: number) => String(Math.floor(number)).padStart(2, '0');
  const size = Math.abs(seconds);
  return `${seconds < 0 ? '-' : '+'}${digits(size / HOUR)}${digits((size % HOUR) / MINUTE)}`;
}

function zoneWarning({ phoneClock }: Delivery, time: LocalTime): string[] {
  if (!phoneClock) return [];
  if (time.at(phoneClock.instant) === phoneClock.instant + phoneClock.offset) return [];
  const zone = time.home;
  const offset = offsetText(phoneClock.offset);
  if (zonedTime(phoneClock.instant * 1000, zone).offset.replace(':', '') === offset) return [];
  return [
    `Days are counted in ${zone}, but the phone was at ${offset}. If that is your zone, set VITALS_TIMEZONE.`,
  ];
}

function warningsOf(fresh: Received[], counted: Counted, time: LocalTime): string[] {
  const losesData = fresh.some((delivery) =>
    delivery.slices.some(({ grain }) => isPartOfBucket({ grain, delivery })),
  );
  // The rules' own warnings name the unknown units.
  const unknownNames = caveatsOf(counted).filter(
    ({ type }) => type === SLEEP_TYPE || type === ANY_WORKOUT,
  );
  return [
    ...(losesData ? [SINCE_LAST_SYNC] : []),
    ...unknownNames.map(({ text }) => text),
    ...fresh.flatMap((delivery) => zoneWarning(delivery, time)),
  ];
}

/** A key for the slice's type and each local day from its first row to its last. */
function typeDaysOf(slice: Slice, delivery: Received, time: LocalTime): string[] {
  const ends = [minBy(slice.rows, ({ start }) => start), maxBy(slice.rows, ({ start }) => start)];
  const [first, last] = ends.map((row) => row && entryOf(row, slice, delivery, time).day);
  if (first === undefined || last === undefined) return [];
  return range(first, last + 1).map((day) => `${day} ${slice.type}`);
}

/** What was delivered before for these days, as far as the new deliveries can clash with it. */
function earlierFor(
  folders: SourceFolders,
  fresh: Received[],
  days: Run[],
  time: LocalTime,
): Promise<Received[]> {
  const resent = new Set(
    fresh.flatMap((delivery) =>
      delivery.slices.flatMap((slice) => typeDaysOf(slice, delivery, time)),
    ),
  );
  return folders.with(async ({ delivered, removal }) =>
    folders.deliveries.readDays(delivered, days, removal).map((delivery) => ({
      ...delivery,
      slices: delivery.slices.filter((slice) =>
        typeDaysOf(slice, delivery, time).some((key) => resent.has(key)),
      ),
    })),
  );
}

function privateDataIn(fresh: Received[], { exclude }: RuleSettings) {
  const ecgs = ecgsIn(fresh).length;
  const workouts = fresh.flatMap((delivery) => delivery.workouts);
  const hasPlaces = workouts.some(({ start_lat }) => start_lat !== null);
  const privacy = privacyNotice({ furtherRows: { ecgs }, hasPlaces }, exclude);
  return { ...(ecgs > 0 && { further_rows: { ecgs } }), ...(privacy && { privacy }) };
}

/** Returns once the deliveries are safe on disk. */
export async function receive(
  folders: SourceFolders,
  deliveries: Delivery[],
  { source, sequence, partOf, settings, coverage }: Intake,
): Promise<ImportSummary> {
  deliveries.forEach(checkLimits);
  const rules = rulesFor(settings, coverage.moves);
  const fresh = deliveries.map((delivery, at) => ({
    ...withoutExcluded(delivery, settings.exclude),
    sequence: sequence + at,
    partOf,
  }));
  const chunks = chunksOf(fresh, source.received_at);
  const days = joined(chunks.map(({ info }) => widened([info.day, info.lastDay], MARGIN_DAYS)));
  const earlier = await earlierFor(folders, fresh, days, rules.time);

  const outcomes = new Outcomes(fresh);
  const choice = choose([...earlier, ...fresh], coverage, rules.time, outcomes);
  const isFresh = ({ delivery }: { delivery: Received }) => outcomes.isNew(delivery);
  const counted = {
    entries: choice.entries.filter(isFresh),
    summaries: choice.summaries.filter(isFresh),
    workouts: choice.workouts.filter(isFresh),
  };
  const contents = contentsOf(counted, rules);
  const summary = {
    id: source.id,
    format: uniq(deliveries.map(({ format }) => format)).join(' and '),
    ...contents,
    ...(contents.first_date === null && datesOf(everythingIn(fresh, rules.time))),
    ring_days: 0,
    timezone: settings.zone,
    replaced: outcomes.replaced,
    kept_out: outcomes.keptOut.reasons(),
    skipped: skippedIn(fresh),
    warnings: uniq([...warningsOf(fresh, counted, rules.time), ...contents.warnings]),
    ...privateDataIn(fresh, settings),
  };

  // The app also pushes when it has nothing new.
  if (chunks.length > 0)
    writeDeliveryFile(folders.deliveries.folder, source.id, [{ ...source, chunks }]);
  return summary;
}
