// The notes that take a further query: what an answer's table would otherwise hide.
import type { RunSql } from '../../sandbox/protocol.ts';
import type { Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { beatenRecordNotes } from './beaten-records.ts';
import { entryNotes } from './entries.ts';
import { mixedLatestNotes } from './mixed-latest.ts';
import { recordTimeNotes } from './record-time.ts';
import type { Ask, Result } from './result.ts';
import { rowShareNotes } from './row-share.ts';
import { sessionMeanNotes } from './session-mean.ts';
import { tieNotes } from './ties.ts';
import { wholeWorkoutNotes } from './whole-workout.ts';

const FOLLOW_UPS = [
  wholeWorkoutNotes,
  recordTimeNotes,
  beatenRecordNotes,
  tieNotes,
  rowShareNotes,
  sessionMeanNotes,
];

/** A further query that is refused costs its note, and not the answer. */
function withoutNote(error: unknown): string[] {
  if (error instanceof InvalidQuery) return [];
  throw error;
}

export async function followUpNotes(query: Query, result: Result, ask: Ask, run: RunSql) {
  const notes = mixedLatestNotes(result);
  for (const followUp of FOLLOW_UPS) {
    notes.push(...(await followUp(query, result, ask).catch(withoutNote)));
  }
  return [...notes, ...(await entryNotes(result, run))];
}
