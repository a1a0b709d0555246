import { queryLogError } from '../db/file-faults.ts';
import { SqlError, UnreadableTables } from './errors.ts';
import { Lane } from './lane.ts';
import { LIMITS, type Request, type Table, type Target } from './protocol.ts';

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

  async query(
    target: Target,
    sql: string,
    signal: AbortSignal,
    author: Request['author'] = 'anyone',
  ): Promise<Table> {
    // The schema of a typed query bounds the planner's SQL.
    if (author !== 'planner' && sql.length > LIMITS.sqlChars) {
      throw new SqlError(`The SQL is longer than ${LIMITS.sqlChars} characters.`);
    }
    // A shared file can be locked by another program, which makes any query of it slow.
    const isQuick = author === 'planner' && 'files' in target.database;
    const lane = isQuick ? this.plannerLane : this.generalLane;
    const reply = await lane.ask({ target, sql, author }, signal);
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
