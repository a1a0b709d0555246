// The notes that take a further query: what an answer's table would otherwise hide.
import type { RunSql } from '../../sandbox/protocol.ts';
import type { Query } from '../query.ts';
import { beatenRecordNotes } from './beaten-records.ts';
import { entryNotes } from './entries.ts';
import { mixedLatestNotes } from './mixed-latest.ts';
import { recordTimeNotes } from './record-time.ts';
import type { Ask, Result } from './result.ts';
import { rowShareNotes } from './row-share.ts';
import { sessionMeanNotes } from './session-mean.ts';
import { tieNotes } from './ties.ts';
import { wholeWorkoutNotes } from './whole-workout.ts';

export async function followUpNotes(query: Query, result: Result, ask: Ask, run: RunSql) {
  return [
    ...mixedLatestNotes(result),
    ...(await wholeWorkoutNotes(query, result, ask)),
    ...(await recordTimeNotes(query, result, ask)),
    ...(await beatenRecordNotes(query, result, ask)),
    ...(await tieNotes(query, result, ask)),
    ...(await rowShareNotes(query, result, ask)),
    ...(await sessionMeanNotes(query, result, ask)),
    ...(await entryNotes(result, run)),
  ];
}
