// Tells from the devices of each day when others took over.
import { truncate } from '@vitals/core';
import { maxBy, uniq } from 'es-toolkit';
import { lettersOf } from '../catalog/letters.ts';

export interface DeviceChange {
  /** The first day of the new device, in days since 1970. */
  day: number;
  from: string;
  to: string;
  /** The first device has 0, and one that returns has its old number. */
  era: number;
}

export interface Device {
  name: string;
  /** Such as `Watch7,2`. A new Watch often keeps the old one's name. */
  hardware: string;
}

export interface RecordedDay {
  day: number;
  devices: Device[];
  /** Those that the day's figure is from. */
  leaders: Device[];
}

/** In days with data. A day with a borrowed device is no change. */
const DAYS_TO_SETTLE = 7;
const LONGEST_NAME = 60;

/** A push has no hardware, so it is the export's device if it has that one's name. */
export function isSame(a: Device, b: Device): boolean {
  if (a.hardware && b.hardware) return a.hardware === b.hardware;
  return lettersOf(a.name) === lettersOf(b.name);
}

const areAmong = (wanted: Device[], devices: Device[]) =>
  wanted.every((one) => devices.some((other) => isSame(one, other)));

const areSame = (a: Device[], b: Device[]) => areAmong(a, b) && areAmong(b, a);

const daysLedBy = (devices: Device[], days: RecordedDay[]) =>
  days.filter(({ leaders }) => areSame(leaders, devices)).length;

/** A newcomer has to lead on most days. One that was already in use has to lead on all. */
function takesOver(next: Device[], days: RecordedDay[], index: number): boolean {
  const after = days.slice(index, index + DAYS_TO_SETTLE);
  const daysLed = daysLedBy(next, after);
  if (daysLed === DAYS_TO_SETTLE) return true;
  if (index < DAYS_TO_SETTLE || daysLed <= after.length / 2) return false;
  // On the day of a switch, the old device may still lead.
  const before = days.slice(Math.max(index - 1 - DAYS_TO_SETTLE, 0), index - 1);
  return !before.some(({ devices }) => areAmong(next, devices));
}

function nameOf(devices: Device[]): string {
  const names = devices.map(({ name, hardware }) => (hardware ? `${name} (${hardware})` : name));
  return uniq(names)
    .map((name) => truncate(name, LONGEST_NAME))
    .join(' and ');
}

/** `days` are in order of time. */
export function changesIn(days: RecordedDay[]): DeviceChange[] {
  const opening = days.slice(0, DAYS_TO_SETTLE);
  const first = maxBy(opening, ({ leaders }) => daysLedBy(leaders, opening));
  if (!first) return [];
  const ofEras = [first.leaders];
  const changes: DeviceChange[] = [];
  for (const [index, { day, leaders }] of days.entries()) {
    const present = changes.at(-1)?.era ?? 0;
    const current = ofEras[present] ?? [];
    if (areSame(leaders, current)) {
      // A device can be renamed, and a day of pushes must not make us forget its model.
      if (leaders.every(({ hardware }) => hardware)) ofEras[present] = leaders;
      continue;
    }
    if (!takesOver(leaders, days, index)) continue;
    const known = ofEras.findLastIndex((devices) => areSame(devices, leaders));
    const era = known < 0 ? ofEras.length : known;
    ofEras[era] = leaders;
    changes.push({ day, from: nameOf(current), to: nameOf(leaders), era });
  }
  return changes;
}
