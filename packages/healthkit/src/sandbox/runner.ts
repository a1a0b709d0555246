// The process in which untrusted SQL runs. DuckDB cannot interrupt every function, and some
// allocate outside its memory limit, so the only sure limit is a process that can be killed.

import { writeSync } from 'node:fs';
import { explain } from '@vitals/core';
import { LIMITS, OUT_OF_MEMORY, type Reply, type Request, requestSchema } from './protocol.ts';

const MEMORY_CHECK_MS = 25;
/** Twice DuckDB's own limit, which does not count all that DuckDB allocates. */
const MOST_PROCESS_BYTES = 2 * LIMITS.memoryMb * 1024 * 1024;
const STDERR = 2;

/** An ordinary exit would wait for the running query. */
const die = () => process.kill(process.pid, 'SIGKILL');

function checkMemory(): void {
  if (process.memoryUsage.rss() <= MOST_PROCESS_BYTES) return;
  try {
    writeSync(STDERR, `${OUT_OF_MEMORY}\n`);
  } finally {
    die();
  }
}

/** DuckDB is loaded here, so that a failure to load it is a reply and not a crash. */
function replyTo(request: Request): Promise<Reply> {
  return import('./answer.ts').then(
    ({ answer }) => answer(request),
    (error) => ({ fault: 'load', message: explain(error) }),
  );
}

process.on('disconnect', die);
process.on('message', async (message) => {
  const memoryCheck = setInterval(checkMemory, MEMORY_CHECK_MS);
  const reply = await replyTo(requestSchema.parse(message));
  clearInterval(memoryCheck);
  process.send?.(reply);
});
