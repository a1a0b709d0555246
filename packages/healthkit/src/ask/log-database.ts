import { type Calendar, zonedTime } from '@vitals/core';
import type { QueryLog } from '../log/query-log.ts';
import type { DatabaseState, QueryableDatabase } from './database.ts';

export function logDatabase(log: QueryLog, calendar: Calendar): QueryableDatabase {
  async function state(): Promise<DatabaseState> {
    await log.flush();
    const zone = calendar.zone();
    // Attempts are stamped by the clock, whatever date is pinned for the health data.
    const today = zonedTime(calendar.now(), zone).toPlainDate();
    return {
      target: { database: { sharedFile: log.path }, zone, today: today.toString() },
      async plan(question) {
        const { planLogQuestion } = await import('../english/log-planner.ts');
        return planLogQuestion(question, today, log.table);
      },
      glossary: async () => [],
      notesFor: () => [],
      types: [],
      strength: undefined,
      contents: [`Today is ${today}.`],
    };
  }
  return { state };
}
