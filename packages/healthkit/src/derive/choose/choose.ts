// Chooses which recorded rows count, for each type and day:
// 1. The export, if it has the type on that day and the day had ended when it was made.
// 2. Otherwise the export as far as it goes, and then the deliveries.
// 3. Among the deliveries of one app, a newer one replaces what it covers (resends.ts).
// 4. Different apps never erase each other. They meet in the overlap rules.
import { partition } from 'es-toolkit';
import { SLEEP_TYPE } from '../../catalog/types.ts';
import type { Received } from '../../formats/delivery.ts';
import type { LocalTime } from '../local-time.ts';
import { batchOf, inOrder, joinParts } from './batches.ts';
import { type Entry, entriesOf, without } from './entries.ts';
import { type ExportCoverage, ExportPrecedence } from './export-coverage.ts';
import { IN_EXPORT, LOWER_RESEND, Outcomes } from './outcomes.ts';
import { settleResend, type Verdict } from './resends.ts';
import { type ChosenSummary, withoutResentSummaries } from './summaries.ts';
import { type ChosenWorkout, withoutResentWorkouts } from './workouts.ts';

/** What counts beside the export. */
export interface Counted {
  entries: Entry[];
  summaries: ChosenSummary[];
  workouts: ChosenWorkout[];
}

export interface Choice extends Counted {
  /** Rows that only the export keeps out. They stay in `samples`. */
  inExport: Entry[];
  /** The export's unfinished days that give way to a mean of the whole day. */
  replacedDays: { type: string; day: number }[];
}

/** The rows of one app, type and day, by delivery and oldest first. */
type History = Map<number, Entry[]>;

function historiesOf(oldestFirst: Received[], time: LocalTime): History[] {
  const histories = new Map<string, History>();
  function entriesFor({ delivery, day, row }: Entry): Entry[] {
    const key = `${delivery.app} ${day} ${row.series.type}`;
    const history: History = histories.get(key) ?? new Map();
    const entries = history.get(delivery.sequence) ?? [];
    histories.set(key, history.set(delivery.sequence, entries));
    return entries;
  }

  for (const delivery of oldestFirst) {
    let entries: Entry[] = [];
    for (const entry of entriesOf(delivery, time)) {
      // Rows come in runs of one type and day, so most need no look-up.
      const [first] = entries;
      const isSameRun = first?.day === entry.day && first.row.series.type === entry.row.series.type;
      if (!isSameRun) entries = entriesFor(entry);
      entries.push(entry);
    }
  }
  return [...histories.values()];
}

/** The rows of each part of each batch, oldest first. */
function batchesIn(history: History): Entry[][][] {
  const batches = new Map<number, Entry[][]>();
  for (const part of history.values()) {
    const batch = part[0] ? batchOf(part[0].delivery) : 0;
    const parts = batches.get(batch) ?? [];
    parts.push(part);
    batches.set(batch, parts);
  }
  return [...batches.values()];
}

const joined = (parts: Entry[][]) => joinParts(parts, ({ row }) => row);

/** A reply counts what its own part did, and not again what the parts before it did. */
function noteOutcome(standing: Entry[], parts: Entry[][], verdict: Verdict, outcomes: Outcomes) {
  const delivery = parts.at(-1)?.[0]?.delivery;
  if (!delivery) return;
  const partsBefore = outcomes.isNew(delivery) ? parts.slice(0, -1) : [];
  const before = settleResend(standing, joined(partsBefore));
  for (const earlier of without(verdict.replaced, before.replaced)) {
    outcomes.noteReplaced(earlier.delivery, delivery);
  }
  const lower = verdict.lower.filter((entry) => entry.delivery === delivery);
  outcomes.noteKeptOut(delivery, LOWER_RESEND, lower.length);
}

function standingOf(history: History, outcomes: Outcomes): Entry[] {
  let standing: Entry[] = [];
  for (const parts of batchesIn(history)) {
    const fresh = joined(parts);
    const verdict = settleResend(standing, fresh);
    noteOutcome(standing, parts, verdict, outcomes);
    standing = without(standing, verdict.replaced).concat(without(fresh, verdict.lower));
  }
  return standing;
}

/** The mean of a day cannot be split into a part before the export's end and one after it. */
const isMeanOfDay = ({ kind, grain }: Entry) => kind === 'discrete' && grain === 'day';

export function choose(
  deliveries: Received[],
  coverage: ExportCoverage,
  time: LocalTime,
  outcomes = new Outcomes(),
): Choice {
  const oldestFirst = inOrder(deliveries);
  const exported = new ExportPrecedence(coverage, time);

  function beyondExport<Item extends { delivery: Received }>(
    items: Item[],
    isInExport: (item: Item) => boolean,
  ) {
    const [inExport, counted] = partition(items, isInExport);
    for (const { delivery } of inExport) outcomes.noteKeptOut(delivery, IN_EXPORT, 1);
    return { inExport, counted };
  }

  const rows = beyondExport(
    historiesOf(oldestFirst, time).flatMap((history) => standingOf(history, outcomes)),
    (entry) => exported.hasWholeDay(entry.row.series.type, entry.day) || exported.hasAlready(entry),
  );
  const summaries = beyondExport(withoutResentSummaries(oldestFirst, time, outcomes), ({ day }) =>
    exported.hasWholeDay(SLEEP_TYPE, day),
  );
  const workouts = beyondExport(
    withoutResentWorkouts(oldestFirst, time, outcomes),
    ({ workout, day }) => exported.hasWholeDay(workout.type, day),
  );
  const meansOfDays = rows.counted
    .filter(isMeanOfDay)
    .map(({ row, day }) => ({ type: row.series.type, day }));
  return {
    entries: rows.counted,
    summaries: summaries.counted,
    workouts: workouts.counted,
    inExport: rows.inExport,
    replacedDays: meansOfDays.filter(({ type, day }) => exported.has(type, day)),
  };
}
