import { VitalsError, withDeadline } from '@vitals/core';
import pLimit from 'p-limit';
import { SqlError } from './errors.ts';
import { LIMITS, type Reply, type Request } from './protocol.ts';
import { SqlProcess } from './sql-process.ts';

/** An idle runner holds memory and, on Windows, keeps a replaced database from being deleted. */
const IDLE_MS = 120_000;

/** A queue with processes of its own. Each runs one query at a time, and is killed if it overruns. */
export class Lane {
  private readonly limit;
  private readonly running = new Set<SqlProcess>();
  private readonly idle = new Map<SqlProcess, NodeJS.Timeout>();

  constructor(
    private readonly runnerScript: string,
    mostRunners: number,
  ) {
    this.limit = pLimit(mostRunners);
  }

  ask(request: Request, signal: AbortSignal): Promise<Reply> {
    return this.limit(() => this.run(request, signal));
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
