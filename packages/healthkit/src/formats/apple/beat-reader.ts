// Reads the list of heartbeats that the Watch keeps with a reading of heart rate variability.
import { MINUTE } from '../../catalog/seconds.ts';
import type { BeatList } from '../recorded.ts';
import type { Tally } from '../tally.ts';
import { NumberScanner } from './number-scanner.ts';
import { decodeRaw } from './xml/tag.ts';

export const BEAT = 'InstantaneousBeatsPerMinute';
const BEFORE_RATE = `<${BEAT} bpm="`;
/** A beat whose clock has Latin digits and hundredths, as in most languages. */
const USUAL_BEAT = new RegExp(
  String.raw`${BEFORE_RATE}[1-9]\d{0,2}" time="[^"\d]*\d\d?[:.]\d\d[:.]\d\d[.,]\d\d[^"\d]*"/>`,
  'y',
);

/** A real list covers a minute. */
const MOST_BEATS = 1000;
const WHOLE_RATE = /^[1-9]\d{0,2}$/;

/** `3:10:01.25 AM`, `3 h 10 min 01,25 s` or `3시 10분 1.25초`. */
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
const msPastTheHour = (minutes: number, seconds: number, ms: number) =>
  (minutes * MINUTE + seconds) * 1000 + ms;

function readAnyClock(raw: string): number | undefined {
  const match = ANY_CLOCK.exec(decodeRaw(raw).replace(DIGITS, latinDigit));
  if (!match) return undefined;
  const [, minutes, seconds, fraction = ''] = match;
  return msPastTheHour(Number(minutes), Number(seconds), Number(fraction.padEnd(3, '0')));
}

/** Collects the beats of one record after another. */
export class BeatReader {
  private rates: number[] = [];
  private times: number[] = [];

  constructor(private readonly skipped: Tally) {}

  /** Reads the beat at `at` and gives its end, or gives 0 and leaves it to the tokenizer. */
  shortcut(text: string, bytes: Buffer, at: number): number {
    USUAL_BEAT.lastIndex = at;
    if (!USUAL_BEAT.test(text)) return 0;
    const scanner = new NumberScanner(bytes, at + BEFORE_RATE.length);
    const rate = scanner.nextDigits();
    // The hour.
    scanner.nextDigits();
    const minutes = scanner.nextDigits();
    const seconds = scanner.nextDigits();
    const hundredths = scanner.nextDigits();
    this.store(rate, msPastTheHour(minutes, seconds, hundredths * 10));
    return USUAL_BEAT.lastIndex;
  }

  /** Takes the raw text of `bpm` and `time`. */
  add(rate = '', clock = ''): void {
    const time = readAnyClock(clock);
    if (time !== undefined && WHOLE_RATE.test(rate)) this.store(Number(rate), time);
    else this.skipped.add('Heartbeat: its rate or time is unreadable');
  }

  private store(rate: number, time: number): void {
    if (this.rates.length === MOST_BEATS) {
      this.skipped.add(`Heartbeat: its list has over ${MOST_BEATS}`);
      return;
    }
    this.rates.push(rate);
    this.times.push(time);
  }

  /** Gives the beats since the last call, if there were any. */
  take(): Pick<BeatList, 'bpm' | 'clock_ms'> | undefined {
    const { rates, times } = this;
    if (rates.length === 0) return undefined;
    this.rates = [];
    this.times = [];
    return { bpm: JSON.stringify(rates), clock_ms: JSON.stringify(times) };
  }
}
