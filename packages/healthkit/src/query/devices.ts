// Finds when another device took over a measure. Two devices rarely agree, so a jump on that day
// says nothing about the person.
import { type Period, truncate } from '@vitals/core';
import { groupBy, maxBy, sortBy } from 'es-toolkit';
import { z } from 'zod';
import { lettersOf } from '../catalog/letters.ts';
import { KNOWN_TYPES } from '../catalog/types.ts';
import { quoteText } from '../db/quote.ts';
import { dateOfDay, dayOfDate } from '../derive/local-time.ts';
import { sourceRanker } from '../derive/source-rank.ts';
import { APPS } from '../formats/delivery.ts';
import type { RunSql } from '../sandbox/protocol.ts';
import type { Measure } from './measures/measure.ts';

export interface DeviceChange {
  /** The first day of the new device, in days since 1970. */
  day: number;
  from: string;
  to: string;
}

interface Device {
  name: string;
  /** Such as `Watch7,2`. A new Watch often keeps the old one's name. */
  hardware: string;
}

interface RecordedDay {
  day: number;
  devices: Device[];
  leader: Device;
}

/** Both count days with data. A device that has been seen this lately is not new. */
const DAYS_REMEMBERED = 28;
/** A device takes over if it leads on most of these, so a day with a borrowed one is no change. */
const DAYS_TO_SETTLE = 7;
const LONGEST_NAME = 60;

const rowsSchema = z.array(
  z.tuple([z.iso.date(), z.string(), z.string().nullable(), z.string(), z.number()]),
);

/** Hours come first, since a change of zone for each of millions of samples would be slow. */
function devicesSql(type: string, period: Period | undefined): string {
  const inPeriod = period
    ? `AND end_utc BETWEEN DATE '${period.from}' - 1 AND DATE '${period.to}' + 2`
    : '';
  return `SELECT (hour AT TIME ZONE 'UTC')::DATE AS date, trim(unnest(string_split(source_name, '|'))),
      min(device), coalesce(regexp_extract(device, 'hardware:(.+?)(?:, |>|$)', 1), '') AS hardware, sum(samples)
    FROM (SELECT date_trunc('hour', end_utc) AS hour, source_name, device, count(*) AS samples
      FROM samples WHERE type = ${quoteText(type)} ${inPeriod} GROUP BY ALL)
    GROUP BY date, source_name, hardware`;
}

/** A push has no hardware, so it is the export's device if it has that one's name. */
function isSame(a: Device, b: Device): boolean {
  if (a.hardware && b.hardware) return a.hardware === b.hardware;
  return lettersOf(a.name) === lettersOf(b.name);
}

/** An exporting app gives its own name where it does not know the device. */
const isKnown = (name: string) => name !== '' && !APPS.some((app) => app === name);

function recordedDays(rows: z.output<typeof rowsSchema>, isSum: boolean): RecordedDay[] {
  const rankOf = sourceRanker([]);
  const found = rows
    .filter(([, name]) => isKnown(name))
    .map(([date, name, device, hardware, samples]) => {
      // Of steps, the Watch's count. Of readings, all do, so the device with the most decides.
      const rank = isSum ? rankOf({ source_name: name, device, is_manual: false }) : 0;
      return { day: dayOfDate(date), name, hardware, rank, fewness: -samples };
    });
  const bestFirst = sortBy(found, ['day', 'rank', 'fewness', 'name']);
  return Object.values(groupBy(bestFirst, ({ day }) => `of ${day}`)).flatMap((devices) => {
    const [leader] = devices;
    return leader ? { day: leader.day, devices, leader } : [];
  });
}

const daysLedBy = (device: Device, days: RecordedDay[]) =>
  days.filter(({ leader }) => isSame(leader, device)).length;

const appearsIn = (device: Device, days: RecordedDay[]) =>
  days.some(({ devices }) => devices.some((other) => isSame(other, device)));

function takesOver(next: Device, current: Device, before: RecordedDay[], after: RecordedDay[]) {
  if (daysLedBy(next, after) <= after.length / 2) return false;
  const isGone = after.length === DAYS_TO_SETTLE && !appearsIn(current, after.slice(1));
  // On the day of a switch, the old device may still lead.
  return isGone || !appearsIn(next, before.slice(0, -1));
}

function nameOf({ name, hardware }: Device): string {
  return truncate(hardware ? `${name} (${hardware})` : name, LONGEST_NAME);
}

function changesIn(days: RecordedDay[]): DeviceChange[] {
  const opening = days.slice(0, DAYS_TO_SETTLE);
  const leaders = opening.map(({ leader }) => leader);
  let current = maxBy(leaders, (leader) => daysLedBy(leader, opening));
  const changes: DeviceChange[] = [];
  for (const [index, { day, leader }] of days.entries()) {
    if (!current || index === 0) continue;
    if (isSame(leader, current)) {
      current = leader;
      continue;
    }
    const before = days.slice(Math.max(index - DAYS_REMEMBERED, 0), index);
    if (!takesOver(leader, current, before, days.slice(index, index + DAYS_TO_SETTLE))) continue;
    changes.push({ day, from: nameOf(current), to: nameOf(leader) });
    current = leader;
  }
  return changes;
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
  const changes = changesIn(recordedDays(rowsSchema.parse(rows), kind === 'cumulative'));
  if (!period) return changes;
  const first = dayOfDate(period.from.toString());
  const last = dayOfDate(period.to.toString());
  return changes.filter(({ day }) => day > first && day <= last);
}

/** Days with the same number were measured by the same device. */
export const eraOf = (day: number, changes: DeviceChange[]): number =>
  changes.filter((change) => change.day <= day).length;

export const changeText = ({ day, from, to }: DeviceChange): string =>
  `on ${dateOfDay(day)}, from ${JSON.stringify(from)} to ${JSON.stringify(to)}`;
