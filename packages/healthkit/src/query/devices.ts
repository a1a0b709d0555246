// Finds when another device took over a measure. Two devices rarely agree, so a jump on that day
// says nothing about the person.
import type { Period } from '@vitals/core';
import { groupBy, sortBy, sumBy, uniqWith } from 'es-toolkit';
import * as z from 'zod';
import { KNOWN_TYPES, SLEEP_TYPE } from '../catalog/types.ts';
import { quoteText } from '../db/quote.ts';
import { dateOfDay, dayOfDate } from '../derive/local-time.ts';
import { sourceRanker } from '../derive/source-rank.ts';
import { APPS } from '../formats/delivery.ts';
import type { RunSql } from '../sandbox/protocol.ts';
import type { Measure } from './measures/measure.ts';
import {
  changesIn,
  type Device,
  type DeviceChange,
  isSame,
  type RecordedDay,
} from './takeovers.ts';

export type { DeviceChange };

/** A device with fewer of a day's readings hardly moves their mean. */
const LEAST_SHARE = 0.2;

const rowsSchema = z.array(
  z.tuple([z.iso.date(), z.string(), z.string().nullable(), z.string(), z.number()]),
);

/** Hours come first, since a change of zone for each of millions of samples would be slow. */
function devicesSql(type: string, period: Period | undefined): string {
  const inPeriod = period
    ? `AND end_utc BETWEEN DATE '${period.from}' - 1 AND DATE '${period.to}' + 2`
    : '';
  // A night is taken from one source, whatever else recorded it.
  const ofNights =
    type === SLEEP_TYPE
      ? 'SEMI JOIN sleep ON sleep.date = hours.date AND sleep.source_name = hours.source_name'
      : '';
  return `SELECT date, trim(unnest(string_split(source_name, '|'))),
      min(device), coalesce(regexp_extract(device, 'hardware:(.+?)(?:, |>|$)', 1), '') AS hardware, sum(samples)
    FROM (SELECT *, (hour AT TIME ZONE 'UTC')::DATE AS date
      FROM (SELECT date_trunc('hour', end_utc) AS hour, source_name, device, count(*) AS samples
        FROM samples WHERE type = ${quoteText(type)} ${inPeriod} GROUP BY ALL)) AS hours ${ofNights}
    GROUP BY date, source_name, hardware`;
}

/** An exporting app gives its own name where it does not know the device. */
const isKnown = (name: string) => name !== '' && !APPS.some((app) => app === name);

type Counted = Device & { samples: number };

/** A day's mean is of all its readings, so a ring beside the Watch moves it. */
function mainDevices(devices: Counted[]): Device[] {
  const samplesOf = (some: Counted[]) => sumBy(some, ({ samples }) => samples);
  const least = LEAST_SHARE * samplesOf(devices);
  return uniqWith(devices, isSame).filter(
    (device, at) => at === 0 || samplesOf(devices.filter((one) => isSame(one, device))) >= least,
  );
}

function recordedDays(rows: z.output<typeof rowsSchema>, isMean: boolean): RecordedDay[] {
  const rankOf = sourceRanker([]);
  const found = rows
    .filter(([, name]) => isKnown(name))
    .map(([date, name, device, hardware, samples]) => {
      // Of steps, the Watch's count.
      const rank = isMean ? 0 : rankOf({ source_name: name, device, is_manual: false });
      return { day: dayOfDate(date), name, hardware, samples, rank, fewness: -samples };
    });
  const bestFirst = sortBy(found, ['day', 'rank', 'fewness', 'name']);
  return Object.values(groupBy(bestFirst, ({ day }) => `of ${day}`)).flatMap((devices) => {
    const [best] = devices;
    return best ? { day: best.day, devices, leaders: isMean ? mainDevices(devices) : [best] } : [];
  });
}

/** In order of time. What people type in, and workouts, have none. */
export async function findDeviceChanges(
  { types: [type = ''], table }: Measure,
  period: Period | undefined,
  run: RunSql,
): Promise<DeviceChange[]> {
  const kind = KNOWN_TYPES.get(type)?.kind;
  const isMeasured = kind === 'discrete' || kind === 'cumulative' || kind === 'sleep';
  if (!isMeasured || table.coverage) return [];
  const { rows } = await run(devicesSql(type, period), { isWhole: true });
  const days = recordedDays(rowsSchema.parse(rows), kind === 'discrete');
  const first = period ? dayOfDate(period.from.toString()) : -Infinity;
  const last = period ? dayOfDate(period.to.toString()) : Infinity;
  return changesIn(days.filter(({ day }) => day >= first && day <= last));
}

/** Days with the same number were measured by the same device. */
export const eraOf = (day: number, changes: DeviceChange[]): number =>
  changes.findLast((change) => change.day <= day)?.era ?? 0;

export const changeText = ({ day, from, to }: DeviceChange): string =>
  `on ${dateOfDay(day)}, from ${JSON.stringify(from)} to ${JSON.stringify(to)}`;
