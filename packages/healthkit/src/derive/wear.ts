// A Watch measures the heart rate every few minutes, but only on a wrist. So an hour with such a
// reading is an hour of wear.
import { DAY, HOUR } from '../catalog/seconds.ts';
import { dateOfDay, type LocalTime } from './local-time.ts';
import type { Track } from './tracks.ts';

export const WEAR_TYPE = 'HeartRate';

/** Collects the rows of `derived.wear` from the readings as they are written. */
export class WatchWear {
  /** By day: the instants at which its hours of wear start. A clock can show an hour twice. */
  private readonly hours = new Map<number, Set<number>>();
  private lastHour = Number.NaN;

  constructor(private readonly time: LocalTime) {}

  note(track: Track, start: number): void {
    if (!track.isOfWatch || track.type !== WEAR_TYPE) return;
    const clock = this.time.at(start);
    const hour = start - (clock - Math.floor(clock / HOUR) * HOUR);
    if (hour === this.lastHour) return;
    const day = Math.floor(clock / DAY);
    const ofDay = this.hours.get(day) ?? new Set<number>();
    this.hours.set(day, ofDay);
    // A day's mean shows that the Watch was worn, but not for how long.
    if (track.grain === 'day') return;
    ofDay.add(hour);
    this.lastHour = hour;
  }

  rows() {
    return [...this.hours].map(([day, { size }]) => ({
      date: dateOfDay(day),
      hours: size || null,
    }));
  }
}
