import { maxBy, sortBy, sumBy } from 'es-toolkit';
import { dateText, type LocalTime, timestampText } from '../catalog/local-time.ts';
import { Coverage } from './coverage.ts';
import { canBeNight, type Session, type SleepSpan, sessionsOf } from './sleep-sessions.ts';
import type { Track } from './tracks.ts';

/** Where one source gives two values for a moment, the earlier in this list counts. */
const STAGES = ['AsleepDeep', 'AsleepREM', 'AsleepCore'];

const is = (category: string) => (span: SleepSpan) => span.track.category === category;
const isInBed = is('InBed');
const isAwake = is('Awake');
const isAsleep = ({ track }: SleepSpan) => track.category?.startsWith('Asleep') ?? false;
const isStaged = ({ track }: SleepSpan) => STAGES.includes(track.category ?? '');
const isUnknown = (span: SleepSpan) => !isAsleep(span) && !isInBed(span) && !isAwake(span);
const minutes = (spans: SleepSpan[]) => sumBy(spans, ({ start, end }) => end - start) / 60;

/** Cuts spans so that none overlap. Where they did, the one that is earlier in the list stays. */
function withoutOverlap(spans: SleepSpan[]): SleepSpan[] {
  const coverage = new Coverage();
  const pieces: SleepSpan[] = [];
  let currentTrack: Track | undefined;
  let reach = -Infinity;
  for (const { track, start, end } of spans) {
    if (track !== currentTrack) {
      coverage.nextSource();
      currentTrack = track;
      reach = -Infinity;
    }
    const from = Math.max(start, reach);
    if (from >= end) continue;
    coverage.offer(from, end, (low, high) => pieces.push({ track, start: low, end: high }));
    reach = end;
  }
  return pieces;
}

/** The source with the most staged sleep, else the most sleep, else the most time of any kind. */
function leadingSource(spans: SleepSpan[]): string {
  const candidates = [spans.filter(isStaged), spans.filter(isAsleep)];
  const telling = candidates.find((some) => minutes(some) > 0) ?? spans;
  const seconds = new Map<string, number>();
  for (const { track, start, end } of sortBy(telling, [(span) => span.track.id])) {
    seconds.set(track.source_name, (seconds.get(track.source_name) ?? 0) + end - start);
  }
  return maxBy([...seconds], ([, total]) => total)?.[0] ?? '';
}

function settle({ spans }: Session, time: LocalTime) {
  const source = leadingSource(spans);
  const leads = ({ track }: SleepSpan) => track.source_name === source;
  const ordered = sortBy(spans, [
    (span) => !leads(span),
    (span) => (isStaged(span) ? STAGES.indexOf(span.track.category ?? '') : STAGES.length),
    (span) => span.track.id,
    (span) => span.start,
  ]);
  const asleep = withoutOverlap(ordered.filter(isAsleep));
  const inBed = withoutOverlap(ordered.filter(isInBed));
  const awake = withoutOverlap(ordered.filter(leads).filter(isAwake));
  const pieces = [...asleep, ...inBed, ...awake, ...spans.filter(isUnknown)];

  const bounding = asleep.length > 0 ? asleep : inBed;
  if (bounding.length === 0) return { pieces, nightMinutes: 0 };
  const start = bounding.reduce((first, span) => Math.min(first, span.start), Infinity);
  const end = bounding.reduce((last, span) => Math.max(last, span.end), -Infinity);
  const staged = asleep.filter(leads).filter(isStaged);
  const stage = (name: string) => (staged.length > 0 ? minutes(staged.filter(is(name))) : null);
  const row = {
    date: dateText(time.at(end)),
    is_nap: true,
    start_date: timestampText(time.at(start)),
    end_date: timestampText(time.at(end)),
    asleep_min: asleep.length > 0 ? minutes(asleep) : null,
    in_bed_min: inBed.length > 0 ? minutes(inBed) : null,
    core_min: stage('AsleepCore'),
    deep_min: stage('AsleepDeep'),
    rem_min: stage('AsleepREM'),
    awake_min: staged.length + awake.length > 0 ? minutes(awake) : null,
    source_name: source,
  };
  return { pieces, row, nightMinutes: canBeNight({ start, end }, time) ? minutes(bounding) : 0 };
}

/** Gives the rows of `sleep`, and the spans for `health` with their overlap removed. */
export function settleSleep(spans: SleepSpan[], time: LocalTime) {
  const sessions = sessionsOf(spans, time).map((session) => settle(session, time));
  const datesWithNight = new Set<string>();
  const longestFirst = sessions.toSorted((a, b) => b.nightMinutes - a.nightMinutes);
  for (const { row, nightMinutes } of longestFirst) {
    if (!row || nightMinutes === 0 || datesWithNight.has(row.date)) continue;
    datesWithNight.add(row.date);
    row.is_nap = false;
  }
  return {
    rows: sessions.flatMap(({ row }) => row ?? []),
    pieces: sessions.flatMap(({ pieces }) => pieces),
  };
}
