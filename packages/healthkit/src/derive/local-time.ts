import { Temporal } from '@vitals/core';
import * as z from 'zod';
import { DAY } from '../catalog/seconds.ts';

/** From the instant `at` on, in seconds since 1970, the person's clock is that of `zone`. */
export const moveSchema = z.object({ at: z.number(), zone: z.string() });
export type Move = z.output<typeof moveSchema>;

/** A phone names a place. These come from servers, and from people who want one fixed clock. */
const NO_PLACE = /^(Etc\/|UTC|UCT|GMT|Greenwich|Universal|Zulu|[+\-\d])/i;

export const isPlace = (zone: string): boolean => !NO_PLACE.test(zone);

/** A time in which a zone's offset from UTC stays the same. */
type Stretch = [from: number, until: number, offset: number];

/**
 * The person's wall-clock time, in seconds: that of the home zone, until `moves` say otherwise.
 * travel.ts places the moves so that every date is one unbroken span of time, however long.
 * It remembers the current offset's stretch, for speed.
 */
export class LocalTime {
  private from = 0;
  private until = 0;
  private offset = 0;

  constructor(
    readonly home: string,
    /** In order. */
    readonly moves: Move[] = [],
  ) {}

  /** The wall clock at an instant, as if it were seconds since 1970 in UTC. */
  at(instant: number): number {
    if (instant < this.from || instant >= this.until) this.seek(instant);
    return instant + this.offset;
  }

  /** The same, in the zone of another instant. So both ends of a span are read from one clock. */
  atInZoneOf(other: number, instant: number): number {
    const clock = this.at(instant);
    if (other >= this.from && other < this.until) return clock;
    return instant + offsetIn(this.stayAt(other).zone, instant);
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
    return instantOf(wallClock, (instant) => this.at(instant) - instant);
  }

  /** The same for a clock that stayed at home. */
  instantAtHome(wallClock: number): number {
    if (this.moves.length === 0) return this.instantAt(wallClock);
    return instantOf(wallClock, (instant) => offsetIn(this.home, instant));
  }

  /** The local date of an instant, in days since 1970. */
  dayOf(instant: number): number {
    return Math.floor(this.at(instant) / DAY);
  }

  startOf(day: number): number {
    // No zone is a whole day ahead of UTC.
    let instant = (day - 1) * DAY;
    while (this.dayOf(instant) < day) instant = this.nextDay(instant);
    return instant;
  }

  /** Whether the zone changes in the course of a day, whose clock may then show a time twice. */
  movesOn(day: number): boolean {
    return this.moves.length > 0 && this.stayAt(this.startOf(day)).until < this.startOf(day + 1);
  }

  private stayAt(instant: number) {
    const last = this.moves.findLastIndex(({ at }) => at <= instant);
    const { at = -Infinity, zone = this.home } = this.moves[last] ?? {};
    return { zone, from: at, until: this.moves[last + 1]?.at ?? Infinity };
  }

  private seek(instant: number): void {
    const stay = this.stayAt(instant);
    const [from, until, offset] = stretchIn(stay.zone, instant);
    this.from = Math.max(from, stay.from);
    this.until = Math.min(until, stay.until);
    this.offset = offset;
  }
}

/** Finding a stretch is slow, so each is found once. */
const knownStretches = new Map<string, Stretch[]>();

function stretchIn(zone: string, instant: number): Stretch {
  const known = knownStretches.get(zone) ?? [];
  const found = known.find(([from, until]) => instant >= from && instant < until);
  if (found) return found;
  const stretch = stretchAround(instant, zone);
  knownStretches.set(zone, [...known, stretch]);
  return stretch;
}

function offsetIn(zone: string, instant: number): number {
  const [, , offset] = stretchIn(zone, instant);
  return offset;
}

function stretchAround(instant: number, zone: string): Stretch {
  const zoned = (seconds: number) =>
    Temporal.Instant.fromEpochMilliseconds(seconds * 1000).toZonedDateTimeISO(zone);
  const here = zoned(instant);
  const before = zoned(instant + 1).getTimeZoneTransition('previous');
  const after = here.getTimeZoneTransition('next');
  return [
    before ? Math.min(before.epochMilliseconds / 1000, instant) : -Infinity,
    after ? after.epochMilliseconds / 1000 : Infinity,
    here.offsetNanoseconds / 1e9,
  ];
}

function instantOf(wallClock: number, offsetAt: (instant: number) => number): number {
  const guess = wallClock - offsetAt(wallClock);
  const corrected = wallClock - offsetAt(guess);
  return corrected + offsetAt(corrected) === wallClock ? corrected : Math.max(guess, corrected);
}

/** `YYYY-MM-DDTHH:MM:SS` for a wall-clock time from `LocalTime.at`. */
export const timestampText = (wallClock: number): string =>
  new Date(wallClock * 1000).toISOString().slice(0, 19);

export const dateText = (wallClock: number): string => timestampText(wallClock).slice(0, 10);

/** `YYYY-MM-DD` for days since 1970, and back. */
export const dateOfDay = (day: number): string => dateText(day * DAY);
export const dayOfDate = (date: string): number => Date.parse(date) / 1000 / DAY;
