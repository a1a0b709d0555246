import { type ChildProcess, fork } from 'node:child_process';
import { VitalsError, withDeadline } from '@vitals/core';
import pLimit from 'p-limit';
import { LIMITS, type Request, replySchema, type Table, type Target } from './protocol.ts';

/** The SQL is at fault, so other SQL may succeed. */
export class SqlError extends VitalsError {
  constructor(message: string) {
    super('input', message);
  }
}

/** A file of the health tables was replaced during the call, or is damaged. Another try may work. */
export class UnreadableTables extends Error {
  constructor(
    message: string,
    readonly files: string[],
  ) {
    super(message);
  }
}

const MOST_RUNNERS = 3;
/** An idle runner holds memory and, on Windows, keeps a replaced database from being deleted. */
const IDLE_MS = 120_000;

/** A runner kills itself when it needs too much memory. Windows reports that as an exit code. */
function exitError(code: number | null): VitalsError {
  if (code === null || process.platform === 'win32') {
    return new SqlError(`The query was stopped: it needs over ${LIMITS.memoryMb} MB of memory.`);
  }
  return new VitalsError('storage', 'DuckDB could not be started.', { next: 'Reinstall Vitals.' });
}

function sendRequest(runner: ChildProcess, request: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number | null) => reject(exitError(code));
    runner.once('exit', onExit);
    runner.once('message', (reply) => {
      runner.off('exit', onExit);
      resolve(reply);
    });
    runner.send(request, (error) => {
      if (error) reject(error);
    });
  });
}

/** Runs SQL in separate processes, one query each at a time, and kills one that overruns. */
export class Sandbox {
  private readonly limit = pLimit(MOST_RUNNERS);
  private readonly running = new Set<ChildProcess>();
  private readonly idle = new Map<ChildProcess, NodeJS.Timeout>();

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
    throw new VitalsError('storage', `The database cannot be opened: ${reply.message}`);
  }

  close(): void {
    for (const runner of this.running) runner.kill('SIGKILL');
  }

  private async run(request: Request, signal: AbortSignal) {
    signal.throwIfAborted();
    const runner = this.takeIdle() ?? this.start();
    const expired = () => new SqlError(`The query was stopped after ${LIMITS.seconds} seconds.`);
    try {
      const deadline = { ms: LIMITS.seconds * 1000, signal, expired };
      const reply = await withDeadline(deadline, () => sendRequest(runner, request));
      const retirement = setTimeout(() => this.retire(runner), IDLE_MS).unref();
      this.idle.set(runner, retirement);
      return replySchema.parse(reply);
    } catch (error) {
      this.retire(runner);
      throw error;
    }
  }

  private takeIdle(): ChildProcess | undefined {
    const runner = [...this.idle.keys()].at(-1);
    if (runner) this.forgetIdle(runner);
    return runner;
  }

  private start(): ChildProcess {
    // It gets no environment, and so no secrets, and no way to write to the protocol stream.
    const runner = fork(this.runnerScript, {
      env: {},
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.running.add(runner);
    runner.on('error', () => this.retire(runner));
    runner.once('exit', () => this.retire(runner));
    return runner;
  }

  private retire(runner: ChildProcess): void {
    this.forgetIdle(runner);
    this.running.delete(runner);
    runner.kill('SIGKILL');
  }

  private forgetIdle(runner: ChildProcess): void {
    clearTimeout(this.idle.get(runner));
    this.idle.delete(runner);
  }
}
