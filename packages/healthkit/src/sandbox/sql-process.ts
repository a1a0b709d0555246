import { type ChildProcess, fork } from 'node:child_process';
import { messageOf, VitalsError } from '@vitals/core';
import { endingError } from './errors.ts';
import { type Reply, type Request, replySchema } from './protocol.ts';

const KEPT_STDERR_CHARS = 8000;

const notStarted = (error: unknown) =>
  new VitalsError('storage', `The SQL process could not be started (${messageOf(error)}).`, {
    next: 'If Node was updated or moved, restart Vitals.',
  });

/** The server's end of one process that runs `runner.ts`. */
export class SqlProcess {
  /** Resolves once the process is gone, with the error for a query that was under way. */
  readonly ended: Promise<VitalsError>;
  private readonly child: ChildProcess;
  private stderr = '';
  private failQuery: ((error: VitalsError) => void) | undefined;

  constructor(script: string) {
    // It gets no environment, and so no secrets, and no way to write to the protocol stream.
    this.child = fork(script, {
      env: {},
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR_CHARS);
    });
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => resolve(notStarted(error)));
      // Unlike 'exit', this comes after the last of stderr.
      this.child.once('close', (code, signal) => {
        resolve(endingError({ code, signal, stderr: this.stderr }));
      });
    });
    this.ended.then((error) => this.failQuery?.(error));
  }

  async ask(request: Request): Promise<Reply> {
    if (!this.child.connected || this.child.pid === undefined) throw await this.ended;
    const reply = await new Promise((resolve, reject) => {
      this.child.once('message', resolve);
      this.failQuery = reject;
      // Sending fails where the process has died, and its ending says why.
      this.child.send(request, () => {});
    });
    return replySchema.parse(reply);
  }

  kill(): void {
    if (this.child.pid !== undefined) this.child.kill('SIGKILL');
  }
}
