import { DAY, dateText, type LocalTime, timestampText } from '../catalog/local-time.ts';
import { Coverage } from './coverage.ts';
import type { Track } from './tracks.ts';

export interface SleepSpan {
  track: Track;
  start: number;
  end: number;
}

interface Session {
  spans: SleepSpan[];
  start: number;
  end: number;
}

const HOUR = 3600;
const SAME_SESSION_GAP = HOUR;
/** Lying awake in the small hours does not turn the rest of the night into a nap. */
const SAME_NIGHT_GAP = 4 * HOUR;
const SHORTEST_DAYTIME_NIGHT = 3 * HOUR;
/** Where one source gives two values for a moment, the more specific one counts. */
const STAGES = ['AsleepDeep', 'AsleepREM', 'AsleepCore'];

const is = (category: string) => (span: SleepSpan) => span.track.category === category;
const isAsleep = ({ track }: SleepSpan) => track.category?.startsWith('Asleep') ?? false;
const isStaged = ({ track }: SleepSpan) => STAGES.includes(track.category ?? '');
const seconds = (spans: SleepSpan[]) => spans.reduce((sum, { start, end }) => sum + end - start, 0);
const minutes = (spans: SleepSpan[]) => seconds(spans) / 60;

/** Whether a span touches the part of any day that runs for `hours` from the local hour `from`. */
function touchesHours(
  span: Pick<Session, 'start' | 'end'>,
  time: LocalTime,
  from: number,
  hours: number,
) {
  const sinceOpening = (((time.at(span.start) - from * HOUR) % DAY) + DAY) % DAY;
  return sinceOpening < hours * HOUR || sinceOpening + span.end - span.start > DAY;
}

function join(sessions: Session[], belongTogether: (a: Session, b: Session) => boolean): Session[] {
  const joined: Session[] = [];
  for (const session of sessions) {
    const last = joined.at(-1);
    if (last && belongTogether(last, session)) {
      for (const span of session.spans) last.spans.push(span);
      last.end = Math.max(last.end, session.end);
    } else joined.push(session);
  }
  return joined;
}

function sessionsOf(spans: SleepSpan[], time: LocalTime): Session[] {
  const singles = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => ({ spans: [span], start: span.start, end: span.end }));
  const isNocturnal = (session: Session) => touchesHours(session, time, 22, 10);
  return join(
    join(singles, (a, b) => b.start - a.end <= SAME_SESSION_GAP),
    (a, b) => b.start - a.end <= SAME_NIGHT_GAP && isNocturnal(a) && isNocturnal(b),
  );
}

/** Cuts spans so that none overlap. Where they did, the one that is earlier in the list stays. */
function withoutOverlap(spans: SleepSpan[]): SleepSpan[] {
  const coverage = new Coverage();
  const pieces: SleepSpan[] = [];
  let [current, reach]: [Track | undefined, number] = [undefined, -Infinity];
  for (const { track, start, end } of spans) {
    if (track !== current) {
      coverage.nextSource();
      [current, reach] = [track, -Infinity];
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
  const telling = [isStaged, isAsleep].map((test) => spans.filter(test)).find(seconds) ?? spans;
  const bySource = new Map<string, number>();
  for (const { track, start, end } of telling.toSorted((a, b) => a.track.id - b.track.id)) {
    bySource.set(track.source_name, (bySource.get(track.source_name) ?? 0) + end - start);
  }
  return [...bySource].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

function settle({ spans }: Session, time: LocalTime) {
  const source = leadingSource(spans);
  const leads = ({ track }: SleepSpan) => track.source_name === source;
  const precedence = (span: SleepSpan) =>
    (leads(span) ? 0 : 10) + (isStaged(span) ? STAGES.indexOf(span.track.category ?? '') : 5);
  const ordered = spans.toSorted(
    (a, b) => precedence(a) - precedence(b) || a.track.id - b.track.id || a.start - b.start,
  );
  const asleep = withoutOverlap(ordered.filter(isAsleep));
  const inBed = withoutOverlap(ordered.filter(is('InBed')));
  const awake = withoutOverlap(ordered.filter(leads).filter(is('Awake')));
  const unknown = spans.filter(
    (span) => ![isAsleep, is('InBed'), is('Awake')].some((test) => test(span)),
  );
  const pieces = [...asleep, ...inBed, ...awake, ...unknown];

  const bounding = asleep.length > 0 ? asleep : inBed;
  if (bounding.length === 0) return { pieces };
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
  const canBeNight =
    end - start >= SHORTEST_DAYTIME_NIGHT || touchesHours({ start, end }, time, 0, 6);
  return { pieces, row, nightLength: canBeNight ? seconds(bounding) : 0 };
}

/** Gives the rows of `sleep`, and the spans for `health` with their overlap removed. */
export function settleSleep(spans: SleepSpan[], time: LocalTime) {
  const sessions = sessionsOf(spans, time).map((session) => settle(session, time));
  const datesWithNight = new Set<string>();
  const longestFirst = sessions.toSorted((a, b) => (b.nightLength ?? 0) - (a.nightLength ?? 0));
  for (const { row, nightLength } of longestFirst) {
    if (!row || !nightLength || datesWithNight.has(row.date)) continue;
    datesWithNight.add(row.date);
    row.is_nap = false;
  }
  return {
    rows: sessions.flatMap(({ row }) => row ?? []),
    pieces: sessions.flatMap(({ pieces }) => pieces),
  };
}
