import { Temporal } from '@vitals/core';
import { DAY } from '../catalog/seconds.ts';

/** Wall-clock time in a zone, in seconds. It remembers the current offset's stretch, for speed. */
export class LocalTime {
  private from = 0;
  private until = 0;
  private offset = 0;
  private readonly stretches: [from: number, until: number, offset: number][] = [];

  constructor(private readonly zone: string) {}

  /** The wall clock at an instant, as if it were seconds since 1970 in UTC. */
  at(instant: number): number {
    if (instant < this.from || instant >= this.until) this.seek(instant);
    return instant + this.offset;
  }

  /** The first instant that lies on a later or an earlier local date than this one. */
  nextDay(instant: number): number {
    const day = this.dayOf(instant);
    for (;;) {
      const midnight = (day + 1) * DAY - this.offset;
      const { until } = this;
      if (midnight < until) return midnight;
      if (this.dayOf(until) !== day) return until;
    }
  }

  /** The instant at which the wall clock shows a time. One that is skipped gives the next that is not. */
  instantAt(wallClock: number): number {
    const guess = wallClock - (this.at(wallClock) - wallClock);
    const corrected = wallClock - (this.at(guess) - guess);
    return this.at(corrected) === wallClock ? corrected : Math.max(guess, corrected);
  }

  /** The local date of an instant, in days since 1970. */
  dayOf(instant: number): number {
    return Math.floor(this.at(instant) / DAY);
  }

  startOf(day: number): number {
    return this.instantAt(day * DAY);
  }

  private seek(instant: number): void {
    let stretch = this.stretches.find(([from, until]) => instant >= from && instant < until);
    if (!stretch) {
      const zoned = (seconds: number) =>
        Temporal.Instant.fromEpochMilliseconds(seconds * 1000).toZonedDateTimeISO(this.zone);
      const here = zoned(instant);
      const before = zoned(instant + 1).getTimeZoneTransition('previous');
      const after = here.getTimeZoneTransition('next');
      stretch = [
        before ? Math.min(before.epochMilliseconds / 1000, instant) : -Infinity,
        after ? after.epochMilliseconds / 1000 : Infinity,
        here.offsetNanoseconds / 1e9,
      ];
      this.stretches.push(stretch);
    }
    [this.from, this.until, this.offset] = stretch;
  }
}

/** `YYYY-MM-DDTHH:MM:SS` for a wall-clock time from `LocalTime.at`. */
export const timestampText = (wallClock: number): string =>
  new Date(wallClock * 1000).toISOString().slice(0, 19);

export const dateText = (wallClock: number): string => timestampText(wallClock).slice(0, 10);

/** `YYYY-MM-DD` for days since 1970, and back. */
export const dateOfDay = (day: number): string => dateText(day * DAY);
export const dayOfDate = (date: string): number => Date.parse(date) / 1000 / DAY;
