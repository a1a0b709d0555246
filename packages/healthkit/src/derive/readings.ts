import type { LocalTime } from './local-time.ts';
import { OverlapSettler, type Share, type WriteReading } from './overlap.ts';
import type { SleepSpan } from './sleep-sessions.ts';
import type { Track } from './tracks.ts';

export const NEGATIVE_AMOUNT = 'Negative amount: kept in `samples`, left out of totals';

/**
 * Turns samples into the rows of `health`. Samples come in the order of their tracks, and within a
 * track by start, end and value. Sleep is only collected, since it is settled night by night.
 */
export class ReadingSettler {
  private readonly sleepSpans: SleepSpan[] = [];
  private readonly shares: Share[][] = [];
  private repeats = 0;
  private negatives = 0;
  private overlap: OverlapSettler | undefined;

  // The last sample.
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
    if (this.isRepeat(track, value, start, end)) {
      this.repeats++;
      return;
    }
    if (track !== this.track) this.enter(track);
    this.value = value;
    this.start = start;
    this.end = end;
    if (track.kind === 'sleep') this.sleepSpans.push({ track, start, end });
    else this.overlap?.add(track, value, start, end);
  }

  /** Writes what had to wait for the end, and gives what the other rules and the summary need. */
  finish() {
    this.endMeasure();
    const { sleepSpans, repeats, negatives } = this;
    return { sleepSpans, shares: this.shares.flat(), repeats, negatives };
  }

  private isRepeat(track: Track, value: number, start: number, end: number): boolean {
    // Two glasses of water logged for the same minute are two glasses.
    if (track !== this.track || track.kind === 'dietary') return false;
    return start === this.start && end === this.end && Object.is(value, this.value);
  }

  private enter(track: Track): void {
    const isSameMeasure = track.type === this.track?.type && track.unit === this.track.unit;
    if (!isSameMeasure) {
      this.endMeasure();
      this.overlap = new OverlapSettler(this.time, this.write);
    }
    this.track = track;
  }

  private endMeasure(): void {
    if (this.overlap) this.shares.push(this.overlap.finish());
    this.overlap = undefined;
  }
}
