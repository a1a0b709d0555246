import { maxBy, partition, sumBy, uniqBy } from 'es-toolkit';
import { MINUTE } from '../catalog/seconds.ts';
import type { SleepSummary } from '../formats/delivery.ts';
import { Coverage } from './coverage.ts';
import { dateText, type LocalTime, timestampText } from './local-time.ts';
import { canBeNight, type SleepSpan, sessionsOf } from './sleep-sessions.ts';
import { type Sleep, withSummaries } from './sleep-summaries.ts';
import { hullOf } from './span.ts';
import type { Track } from './tracks.ts';

/** Where one source gives two values for a moment, the earlier in this list counts. */
const STAGES = ['AsleepDeep', 'AsleepREM', 'AsleepCore'];

export const isKnownStage = (category: string | null): boolean =>
  /^(Asleep.*|InBed|Awake)$/.test(category ?? '');

const is = (category: string) => (span: SleepSpan) => span.track.category === category;
const isInBed = is('InBed');
const isAwake = is('Awake');
const isAsleep = ({ track }: SleepSpan) => track.category?.startsWith('Asleep') ?? false;
const isStaged = ({ track }: SleepSpan) => STAGES.includes(track.category ?? '');
const isUnknown = ({ track }: SleepSpan) => !isKnownStage(track.category);
const minutes = (spans: SleepSpan[]) => sumBy(spans, ({ start, end }) => end - start) / MINUTE;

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
  for (const { track, start, end } of telling.toSorted((a, b) => a.track.id - b.track.id)) {
    seconds.set(track.source_name, (seconds.get(track.source_name) ?? 0) + end - start);
  }
  return maxBy([...seconds], ([, total]) => total)?.[0] ?? '';
}

/** The leading source first, and within a source the more specific value. */
function inOrderOfPrecedence(spans: SleepSpan[], source: string): SleepSpan[] {
  const isOther = ({ track }: SleepSpan) => Number(track.source_name !== source);
  const stageOf = (span: SleepSpan) =>
    isStaged(span) ? STAGES.indexOf(span.track.category ?? '') : STAGES.length;
  return spans.toSorted(
    (a, b) =>
      isOther(a) - isOther(b) ||
      stageOf(a) - stageOf(b) ||
      a.track.id - b.track.id ||
      a.start - b.start,
  );
}

/** Sorts a session's spans by what they say, with their overlap removed. */
function settle(spans: SleepSpan[]) {
  const source = leadingSource(spans);
  const ordered = inOrderOfPrecedence(spans, source);
  const [leading, others] = partition(ordered, ({ track }) => track.source_name === source);
  // A source with stages knows when the person was awake better than one that only guesses.
  const overriding = leading.some(isStaged) ? leading.filter(isAwake) : [];
  const decided = withoutOverlap([
    ...leading.filter(isAsleep),
    ...overriding,
    ...others.filter(isAsleep),
    ...ordered.filter(isUnknown),
  ]);
  return {
    source,
    asleep: decided.filter(isAsleep),
    unknown: decided.filter(isUnknown),
    inBed: withoutOverlap(ordered.filter(isInBed)),
    awake: withoutOverlap(leading.filter(isAwake)),
  };
}

function sleepOf({ source, asleep, unknown, inBed, awake }: ReturnType<typeof settle>) {
  const bounding = asleep.length + unknown.length > 0 ? [...asleep, ...unknown] : inBed;
  if (bounding.length === 0) return undefined;
  // With a stage that is not understood, the known ones alone would pass for a short night.
  const isKnown = unknown.length === 0;
  const staged = asleep.filter((span) => isStaged(span) && span.track.source_name === source);
  const hasStages = isKnown && staged.length > 0;
  const stage = (name: string) => (hasStages ? minutes(staged.filter(is(name))) : null);
  return {
    span: hullOf(bounding),
    minutes: minutes(bounding),
    figures: {
      asleep_min: isKnown && asleep.length > 0 ? minutes(asleep) : null,
      in_bed_min: inBed.length > 0 ? minutes(inBed) : null,
      core_min: stage('AsleepCore'),
      deep_min: stage('AsleepDeep'),
      rem_min: stage('AsleepREM'),
      awake_min: isKnown && staged.length + awake.length > 0 ? minutes(awake) : null,
      source_name: source,
    },
  };
}

/** A date's night is its longest sleep that can be one. Any other is a nap. */
function rowsOf(sleeps: Sleep[], time: LocalTime) {
  const candidates = sleeps.filter(({ span }) => !span || canBeNight(span, time));
  const longestFirst = candidates.toSorted((a, b) => b.minutes - a.minutes);
  const nights = new Set(uniqBy(longestFirst, ({ date }) => date));
  return sleeps.map((sleep) => ({
    date: sleep.date,
    is_nap: !nights.has(sleep),
    start_date: sleep.span
      ? timestampText(time.atInZoneOf(sleep.span.end, sleep.span.start))
      : null,
    end_date: sleep.span ? timestampText(time.at(sleep.span.end)) : null,
    ...sleep.figures,
  }));
}

/** Gives the rows of `sleep`, and the spans for `health` with their overlap removed. */
export function settleSleep(spans: SleepSpan[], summaries: SleepSummary[], time: LocalTime) {
  const sessions = sessionsOf(spans, time).map((session) => settle(session.spans));
  const measured = sessions
    .flatMap((session) => sleepOf(session) ?? [])
    .map((sleep) => ({ ...sleep, date: dateText(time.at(sleep.span.end)) }));
  return {
    rows: rowsOf(withSummaries(measured, summaries, time), time),
    pieces: sessions.flatMap(({ asleep, inBed, awake, unknown }) =>
      [asleep, inBed, awake, unknown].flat(),
    ),
  };
}
