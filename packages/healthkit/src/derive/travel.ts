// From the evidence of where the person was to the moments at which their clock changes. A day
// takes the zone that the evidence gives it, and otherwise the home zone.
import { clamp, memoize, uniq } from 'es-toolkit';
import { DAY } from '../catalog/seconds.ts';
import type { Findings } from '../formats/findings.ts';
import type { Run } from './day-runs.ts';
import { isPlace, LocalTime, type Move } from './local-time.ts';
import type { Evidence } from './zone-evidence.ts';

type Made = Pick<Findings, 'exportedAt' | 'exportOffset'>;
type ClockOf = (zone: string) => LocalTime;

/** Nobody goes home for so few days between two signs of being away: the Watch was just not worn. */
const LONGEST_SILENCE = 3 * DAY;
const HALF_YEAR = 182 * DAY;
/** A change of 24 hours or more would skip or repeat a date, so it is made in two steps. */
const STOPOVER = 'Etc/GMT';

/** Names can differ where clocks do not, as with Paris and Luxembourg. */
const agree = (a: LocalTime, b: LocalTime, ...instants: number[]) =>
  instants.every((instant) => a.at(instant) === b.at(instant));

/** A zone that neither appears in the export nor matches its offset was chosen on purpose. */
function isChosenOnPurpose(home: string, evidence: Evidence[], made: Made, clockOf: ClockOf) {
  const last = evidence.at(-1);
  if (!last) return true;
  // UTC matches London's offset in winter, but is nobody's home.
  if (!isPlace(home)) return !evidence.some(({ zone }) => zone === home);
  const { exportedAt = last.end, exportOffset } = made;
  const atHome = clockOf(home);
  const appears = uniq(evidence.map(({ zone }) => zone)).some((zone) =>
    agree(clockOf(zone), atHome, exportedAt, exportedAt - HALF_YEAR),
  );
  if (appears) return false;
  if (exportOffset !== undefined) return atHome.at(exportedAt) !== exportedAt + exportOffset;
  // An earlier release did not keep the offset. Recent evidence shows it, if there is any.
  const isRecent = exportedAt - last.end <= LONGEST_SILENCE;
  return isRecent && !agree(clockOf(last.zone), atHome, exportedAt);
}

/** The whole local days that evidence touches. */
function daysAround({ zone, start, end }: Evidence, clockOf: ClockOf) {
  const clock = clockOf(zone);
  return { from: clock.startOf(clock.dayOf(start)), until: clock.nextDay(end) };
}

const silenceBetween = (earlier: Evidence, later: Evidence, clockOf: ClockOf) =>
  daysAround(later, clockOf).from - daysAround(earlier, clockOf).until;

/** Joins evidence of one clock into stays. Where two zones claim a moment, the earlier keeps it. */
function staysOf(evidence: Evidence[], home: string, clockOf: ClockOf): Evidence[] {
  const stays: Evidence[] = [];
  for (const { zone: named, start, end } of evidence) {
    const last = stays.at(-1);
    if (last && end <= last.end) continue;
    const hasClockOf = (zone: string) => agree(clockOf(named), clockOf(zone), start, end);
    const zone = hasClockOf(home) ? home : named;
    const stay = { zone, start: Math.max(start, (last?.end ?? -Infinity) + 1), end };
    const continues =
      last && hasClockOf(last.zone) && silenceBetween(last, stay, clockOf) <= LONGEST_SILENCE;
    if (continues) last.end = end;
    else stays.push(stay);
  }
  return stays;
}

/** The moment of a change is unknown. It is put at the edge of a day, or else halfway. */
function movesBetween(
  left: Evidence | undefined,
  reached: Evidence | undefined,
  home: string,
  clockOf: ClockOf,
): Move[] {
  const until = left ? daysAround(left, clockOf).until : -Infinity;
  const from = reached ? daysAround(reached, clockOf).from : Infinity;
  if (left && reached && from < until) {
    const halfway = Math.ceil((left.end + reached.start) / 2);
    return [{ at: clamp(halfway, from, until), zone: reached.zone }];
  }
  const goesHome = reached?.zone === home || from - until > LONGEST_SILENCE;
  return [
    ...(left && goesHome ? [{ at: until, zone: home }] : []),
    ...(reached ? [{ at: from, zone: reached.zone }] : []),
  ];
}

/** Delays a move that would turn the date back, as a flight east over the date line can. */
function withDatesInOrder(wanted: Move[], home: string, clockOf: ClockOf): Move[] {
  const moves: Move[] = [];
  function add(move: Move): void {
    const last = moves.at(-1) ?? { at: -Infinity, zone: home };
    if (move.zone === last.zone) return;
    const before = clockOf(last.zone);
    const after = clockOf(move.zone);
    let at = Math.max(move.at, last.at + 1);
    if (Math.abs(after.at(at) - before.at(at)) >= DAY) {
      add({ at, zone: STOPOVER });
      add(move);
      return;
    }
    while (after.dayOf(at) < before.dayOf(at - 1)) at = after.nextDay(at);
    moves.push({ at, zone: move.zone });
  }
  wanted.forEach(add);
  return moves;
}

/** `evidence` is in order of its start. Without moves, every day is in the home zone. */
export function movesOf(evidence: Evidence[], home: string, made: Made): Move[] {
  const clockOf = memoize((zone: string) => new LocalTime(zone));
  if (isChosenOnPurpose(home, evidence, made, clockOf)) return [];
  const stays = staysOf(evidence, home, clockOf);
  const wanted = [...stays, undefined].flatMap((stay, at) =>
    movesBetween(stays[at - 1], stay, home, clockOf),
  );
  return withDatesInOrder(wanted, home, clockOf);
}

/** The days that were spent in another zone, wholly or in part. */
export interface Trip {
  zone: string;
  days: Run;
}

/** In order. Two trips can share a day. */
export function tripsOf(time: LocalTime): Trip[] {
  return time.moves.flatMap(({ at, zone }, index): Trip[] => {
    const next = time.moves[index + 1];
    if (!next || zone === time.home || zone === STOPOVER) return [];
    return [{ zone, days: [time.dayOf(at), time.dayOf(next.at - 1)] }];
  });
}
