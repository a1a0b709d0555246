import { type Calendar, zonedTime } from '@vitals/core';
import { ATTEMPT_COLUMNS } from '../log/attempt.ts';
import type { QueryLog } from '../log/query-log.ts';
import type { Facts } from '../query/facts.ts';
import { logMeasures } from '../query/measures/log.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { DatabaseState, QueryableDatabase } from './database.ts';

const NO_HEALTH_DATA: Omit<Facts, 'today'> = {
  health: undefined,
  types: [],
  hasRings: false,
  unfinishedDays: [],
  strength: undefined,
  units: 'metric',
};

export function logDatabase(
  log: QueryLog,
  calendar: Calendar,
  sandbox: Sandbox,
): QueryableDatabase {
  async function state(signal: AbortSignal): Promise<DatabaseState> {
    await log.flush();
    const zone = calendar.zone();
    // Attempts are stamped by the clock, whatever date is pinned for the health data.
    const today = zonedTime(calendar.now(), zone).toPlainDate().toString();
    const target = { database: { sharedFile: log.path }, zone, today };
    const facts = { ...NO_HEALTH_DATA, today };
    return {
      target,
      facts,
      async read(question) {
        const { readLogQuestion } = await import('../english/log-reader.ts');
        return readLogQuestion(question, today);
      },
      async run(query) {
        const { runQuery } = await import('../query/run.ts');
        const context = { facts, measures: logMeasures(log.table) };
        return runQuery(query, context, sandbox.runnerFor(target, signal));
      },
      glossary: async () => [],
      notesFor: () => [],
      contents: [`Today is ${today}.`],
      outline: `CREATE TABLE ${log.table} (${ATTEMPT_COLUMNS.replace(/\s+/g, ' ')});`,
    };
  }
  return { state };
}
