import { VitalsError } from '@vitals/core';
import { queryLogError } from '../db/file-faults.ts';
import { SqlError, UnreadableTables } from './errors.ts';
import { Lane } from './lane.ts';
import {
  LIMITS,
  type Request,
  type RunSql,
  type Table,
  type Target,
  WHOLE_LIMITS,
} from './protocol.ts';

const GENERAL_RUNNERS = 3;
/** Its queries take milliseconds, so waiting for one is quicker than starting another process. */
const PLANNER_RUNNERS = 1;

/** Runs SQL in separate processes. The planner's has its own, so that slow SQL never holds it up. */
export class Sandbox {
  private readonly generalLane: Lane;
  private readonly plannerLane: Lane;

  constructor(runnerScript: string) {
    this.generalLane = new Lane(runnerScript, GENERAL_RUNNERS);
    this.plannerLane = new Lane(runnerScript, PLANNER_RUNNERS);
  }

  query(
    target: Target,
    sql: string,
    signal: AbortSignal,
    author: 'anyone' | 'config' = 'anyone',
  ): Promise<Table> {
    return this.ask({ target, sql, author }, signal);
  }

  /** Runs the planner's SQL. */
  runnerFor(target: Target, signal: AbortSignal): RunSql {
    return async (sql, { isWhole } = { isWhole: false }) => {
      const table = await this.ask({ target, sql, author: 'planner', isWhole }, signal);
      if (!isWhole || !table.truncated) return table;
      throw new VitalsError('input', `That takes over ${WHOLE_LIMITS.rows} rows to work out.`, {
        next: 'Ask about a shorter period, or fewer groups.',
      });
    };
  }

  private async ask(request: Request, signal: AbortSignal): Promise<Table> {
    const { target, sql, author } = request;
    // The schema of a typed query bounds the planner's SQL.
    if (author !== 'planner' && sql.length > LIMITS.sqlChars) {
      throw new SqlError(`The SQL is longer than ${LIMITS.sqlChars} characters.`);
    }
    // A shared file can be locked by another program, which makes any query of it slow.
    const isQuick = author === 'planner' && 'files' in target.database;
    const lane = isQuick ? this.plannerLane : this.generalLane;
    const reply = await lane.ask(request, signal);
    if (!('fault' in reply)) return reply;
    if (reply.fault === 'sql') throw new SqlError(reply.message);
    if ('files' in target.database)
      throw new UnreadableTables(reply.message, target.database.files);
    throw queryLogError(target.database.sharedFile, reply.message);
  }

  close(): void {
    this.generalLane.close();
    this.plannerLane.close();
  }
}
