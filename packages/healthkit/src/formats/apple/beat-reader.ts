// Reads the list of heartbeats that the Watch keeps with a reading of heart rate variability.
import { MINUTE } from '../../catalog/seconds.ts';
import type { BeatList } from '../recorded.ts';
import type { Tally } from '../tally.ts';
import { decodeRaw } from './xml/tag.ts';

export const BEAT = 'InstantaneousBeatsPerMinute';
const USUAL_BEAT = new RegExp(`<${BEAT} bpm="([^"]*)" time="([^"]*)"/>`, 'y');

/** A real list covers a minute. */
const MOST_BEATS = 1000;
const WHOLE_RATE = /^[1-9]\d{0,2}$/;

/** `3:10:01.25 AM`, `03:10:01,25` or `下午3.10.01,25`. It can be matched before decoding. */
const USUAL_CLOCK = /\d[:.](\d\d)[:.](\d\d)[.,](\d{1,3})/;
/** `3 h 10 min 01,25 s` or `3시 10분 1.25초`. */
const ANY_CLOCK = /\d\D{1,5}(\d\d?)\D{1,5}(\d\d?)[.,٫](\d{1,3})/;
const DIGIT = /\p{Nd}/u;
const DIGITS = /\p{Nd}/gu;

/** Unicode has each script's digits in a row, from zero to nine. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** The hour is left out: it is in the phone's language, and not always in the record's zone. */
function msPastTheHour(raw: string): number | undefined {
  const match = USUAL_CLOCK.exec(raw) ?? ANY_CLOCK.exec(decodeRaw(raw).replace(DIGITS, latinDigit));
  if (!match) return undefined;
  const [, minutes, seconds, fraction = ''] = match;
  return (Number(minutes) * MINUTE + Number(seconds)) * 1000 + Number(fraction.padEnd(3, '0'));
}

/** Collects the beats of one record. */
export class BeatReader {
  private readonly rates: number[] = [];
  private readonly times: number[] = [];

  constructor(private readonly skipped: Tally) {}

  /** Reads the beat at `at` and gives its end, or gives 0 and leaves it to the tokenizer. */
  shortcut(text: string, at: number): number {
    USUAL_BEAT.lastIndex = at;
    const match = USUAL_BEAT.exec(text);
    if (!match) return 0;
    this.add(match[1], match[2]);
    return USUAL_BEAT.lastIndex;
  }

  /** Takes the raw text of `bpm` and `time`. */
  add(rate = '', clock = ''): void {
    const time = msPastTheHour(clock);
    if (time === undefined || !WHOLE_RATE.test(rate)) {
      this.skipped.add('Heartbeat: its rate or time is unreadable');
    } else if (this.rates.length === MOST_BEATS) {
      this.skipped.add(`Heartbeat: its list has over ${MOST_BEATS}`);
    } else {
      this.rates.push(Number(rate));
      this.times.push(time);
    }
  }

  finish(record: Omit<BeatList, 'bpm' | 'clock_ms'>): BeatList {
    return { ...record, bpm: JSON.stringify(this.rates), clock_ms: JSON.stringify(this.times) };
  }
}
