import type { LocalTime } from '../catalog/local-time.ts';
import { Coverage } from './coverage.ts';
import type { SleepSpan } from './sleep-sessions.ts';
import type { Track } from './tracks.ts';

export type WriteReading = (track: Track, value: number, start: number, end: number) => void;

/**
 * Turns samples into the rows of `health`. Samples come in the order of their tracks, and within a
 * track by start, end and value. Sleep is only collected, since it is settled night by night.
 */
export class ReadingSettler {
  readonly sleepSpans: SleepSpan[] = [];
  repeats = 0;
  negatives = 0;

  private readonly events = new Set<string>();
  private coverage = new Coverage();
  private track: Track | undefined;
  private value = 0;
  private start = 0;
  private end = 0;

  constructor(
    private readonly time: LocalTime,
    private readonly write: WriteReading,
  ) {}

  add(track: Track, value: number, start: number, end: number): void {
    if (value < 0 && (track.kind === 'cumulative' || track.kind === 'dietary')) {
      this.negatives++;
      return;
    }
    if (track !== this.track) this.enter(track);
    else if (start === this.start && end === this.end && Object.is(value, this.value)) {
      // Two glasses of water logged for the same minute are two glasses.
      if (track.kind !== 'dietary') {
        this.repeats++;
        return;
      }
    }
    this.value = value;
    this.start = start;
    this.end = end;

    if (track.kind === 'cumulative' || track.kind === 'timed') {
      this.coverage.offer(start, end, this.writeShare);
    } else if (track.kind === 'dietary') this.writeShare(start, end);
    else if (track.kind === 'sleep') this.sleepSpans.push({ track, start, end });
    else if (track.kind !== 'counted' || this.isNewEvent(track, start))
      this.write(track, value, start, end);
  }

  /** An hour stood or an alert that two sources saw is one event. */
  private isNewEvent({ type, category }: Track, start: number): boolean {
    const { size } = this.events;
    return this.events.add(`${type} ${category} ${start}`).size > size;
  }

  private enter(track: Track): void {
    const isSameMeasure = track.type === this.track?.type && track.unit === this.track.unit;
    if (isSameMeasure) this.coverage.nextSource();
    else this.coverage = new Coverage();
    this.track = track;
  }

  /** Writes the share of the current sample that falls in a part of its span, day by day. */
  private readonly writeShare = (from: number, until: number): void => {
    const { track, value } = this;
    if (!track) return;
    const length = this.end - this.start;
    let start = from;
    do {
      const end = Math.min(until, this.time.nextDay(start));
      const share = end - start === length ? value : (value * (end - start)) / length;
      this.write(track, track.kind === 'timed' ? (end - start) / 60 : share, start, end);
      start = end;
    } while (start < until);
  };
}
