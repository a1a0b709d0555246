// The list of heartbeats that the Watch keeps with a reading of heart rate variability.
import { meanBy, sumBy } from 'es-toolkit';
import { Random } from '../random.ts';
import type { Reading } from './day.ts';
import { element } from './xml.ts';

const BEATS = 55;
const USUAL_INTERVAL_MS = 1020;
const BEATS_PER_BREATH = 4.5;
/** As in real lists. */
const SHARE_MISSED = 0.06;

/** `3:10:01.25 AM`, with the narrow space of recent phones. */
function clockText(ms: number): string {
  const date = new Date(ms);
  const hour = date.getUTCHours();
  return `${hour % 12 || 12}${date.toISOString().slice(13, 22)}\u202f${hour < 12 ? 'AM' : 'PM'}`;
}

/** Beats whose intervals have the reading's SDNN. Each list has its own stream of random numbers. */
export function beatList({ at, value }: Reading): string {
  const random = new Random(at);
  const beats = Array.from({ length: BEATS }, (_, index) => ({
    swing: Math.sin((2 * Math.PI * index) / BEATS_PER_BREATH) + random.around(0, 1, 3),
    isSeen: !random.chance(SHARE_MISSED),
  }));
  const seen = beats.filter(({ isSeen }) => isSeen);
  const mean = meanBy(seen, ({ swing }) => swing);
  const deviation = Math.sqrt(sumBy(seen, ({ swing }) => (swing - mean) ** 2) / (seen.length - 1));

  const elements = [];
  let clock = at * 1000;
  for (const { swing, isSeen } of beats) {
    const interval = USUAL_INTERVAL_MS + (value * (swing - mean)) / deviation;
    clock += interval;
    const attributes = { bpm: Math.round(60_000 / interval), time: clockText(clock) };
    if (isSeen) elements.push(element('InstantaneousBeatsPerMinute', attributes));
  }
  return element('HeartRateVariabilityMetadataList', {}, elements);
}
