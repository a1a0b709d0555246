// Joins sleep intervals into sessions: a night or a nap.
import { DAY, HOUR } from '../catalog/seconds.ts';
import type { LocalTime } from './local-time.ts';
import type { Span } from './span.ts';
import type { Track } from './tracks.ts';

export interface SleepSpan extends Span {
  track: Track;
}

export interface Session extends Span {
  spans: SleepSpan[];
}

/** A part of every day, on the local clock. */
interface DailyHours {
  from: number;
  hours: number;
}

const EVENING_TO_MORNING: DailyHours = { from: 22, hours: 10 };
const SMALL_HOURS: DailyHours = { from: 0, hours: 6 };
const SAME_SESSION_GAP = HOUR;
/** Lying awake in the small hours does not turn the rest of the night into a nap. */
const SAME_NIGHT_GAP = 4 * HOUR;
const SHORTEST_DAYTIME_NIGHT = 3 * HOUR;

function touches({ start, end }: Span, { from, hours }: DailyHours, time: LocalTime): boolean {
  const sinceOpening = (((time.at(start) - from * HOUR) % DAY) + DAY) % DAY;
  return sinceOpening < hours * HOUR || sinceOpening + end - start > DAY;
}

export const canBeNight = (span: Span, time: LocalTime): boolean =>
  span.end - span.start >= SHORTEST_DAYTIME_NIGHT || touches(span, SMALL_HOURS, time);

function join(sessions: Session[], belongTogether: (a: Session, b: Session) => boolean): Session[] {
  const joined: Session[] = [];
  for (const session of sessions) {
    const last = joined.at(-1);
    if (!last || !belongTogether(last, session)) {
      joined.push(session);
      continue;
    }
    for (const span of session.spans) last.spans.push(span);
    last.end = Math.max(last.end, session.end);
  }
  return joined;
}

export function sessionsOf(spans: SleepSpan[], time: LocalTime): Session[] {
  const singles = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => ({ spans: [span], start: span.start, end: span.end }));
  const unbroken = join(singles, (a, b) => b.start - a.end <= SAME_SESSION_GAP);
  const isNocturnal = (session: Session) => touches(session, EVENING_TO_MORNING, time);
  return join(
    unbroken,
    (a, b) => b.start - a.end <= SAME_NIGHT_GAP && isNocturnal(a) && isNocturnal(b),
  );
}
