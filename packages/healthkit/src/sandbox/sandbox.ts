import { VitalsError, withDeadline } from '@vitals/core';
import pLimit from 'p-limit';
import { queryLogError } from '../db/file-faults.ts';
import { SqlError, UnreadableTables } from './errors.ts';
import { LIMITS, type Request, type Table, type Target } from './protocol.ts';
import { SqlProcess } from './sql-process.ts';

const MOST_RUNNERS = 3;
/** An idle runner holds memory and, on Windows, keeps a replaced database from being deleted. */
const IDLE_MS = 120_000;

/** Runs SQL in separate processes, one query each at a time, and kills one that overruns. */
export class Sandbox {
  private readonly limit = pLimit(MOST_RUNNERS);
  private readonly running = new Set<SqlProcess>();
  private readonly idle = new Map<SqlProcess, NodeJS.Timeout>();

  constructor(private readonly runnerScript: string) {}

  async query(
    target: Target,
    sql: string,
    signal: AbortSignal,
    author: Request['author'] = 'anyone',
  ): Promise<Table> {
    if (sql.length > LIMITS.sqlChars) {
      throw new SqlError(`The SQL is longer than ${LIMITS.sqlChars} characters.`);
    }
    const reply = await this.limit(() => this.run({ target, sql, author }, signal));
    if (!('fault' in reply)) return reply;
    if (reply.fault === 'sql') throw new SqlError(reply.message);
    if ('files' in target.database)
      throw new UnreadableTables(reply.message, target.database.files);
    throw queryLogError(target.database.sharedFile, reply.message);
  }

  close(): void {
    for (const runner of this.running) runner.kill();
  }

  private async run(request: Request, signal: AbortSignal) {
    signal.throwIfAborted();
    const runner = this.takeIdle() ?? this.start();
    const expired = () => new SqlError(`The query was stopped after ${LIMITS.seconds} seconds.`);
    try {
      const deadline = { ms: LIMITS.seconds * 1000, signal, expired };
      const reply = await withDeadline(deadline, () => runner.ask(request));
      // Node remembers a failed import, so the next query gets a new process.
      if ('fault' in reply && reply.fault === 'load')
        throw new VitalsError('config', reply.message);
      const retirement = setTimeout(() => this.retire(runner), IDLE_MS).unref();
      this.idle.set(runner, retirement);
      return reply;
    } catch (error) {
      this.retire(runner);
      throw error;
    }
  }

  private takeIdle(): SqlProcess | undefined {
    const runner = [...this.idle.keys()].at(-1);
    if (runner) this.forgetIdle(runner);
    return runner;
  }

  private start(): SqlProcess {
    const runner = new SqlProcess(this.runnerScript);
    this.running.add(runner);
    runner.ended.then(() => this.retire(runner));
    return runner;
  }

  private retire(runner: SqlProcess): void {
    this.forgetIdle(runner);
    this.running.delete(runner);
    runner.kill();
  }

  private forgetIdle(runner: SqlProcess): void {
    clearTimeout(this.idle.get(runner));
    this.idle.delete(runner);
  }
}
