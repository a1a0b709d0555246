import { truncate, VitalsError } from '@vitals/core';
import { LIMITS, OUT_OF_MEMORY } from './protocol.ts';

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

interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
  stderr: string;
}

const LONGEST_CAUSE = 300;
/** Above it, a code is one of Windows' own, which people look up in hexadecimal. */
const HIGHEST_PLAIN_EXIT_CODE = 255;
/** What the runner, Node and C++ say when they have no more memory. */
const SAYS_OUT_OF_MEMORY = new RegExp(`${OUT_OF_MEMORY}|heap out of memory|bad_alloc`);
const ERROR_LINE = /^(\w*Error\b|FATAL).*/m;

function howItEnded({ code, signal }: Ending): string {
  if (code === null) return `was ended by ${signal}`;
  const shown = code > HIGHEST_PLAIN_EXIT_CODE ? `0x${code.toString(16).toUpperCase()}` : code;
  return `exited with code ${shown}`;
}

/** Memory is blamed only on the process's own word, since a kill looks the same whoever sent it. */
export function endingError(ending: Ending): VitalsError {
  const { signal, stderr } = ending;
  if (SAYS_OUT_OF_MEMORY.test(stderr)) {
    return new SqlError(`The query was stopped: it needs over ${LIMITS.memoryMb} MB of memory.`);
  }
  const lastWords = ERROR_LINE.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1);
  const cause = lastWords ? ` (${truncate(lastWords, LONGEST_CAUSE)})` : '';
  const next =
    signal === 'SIGKILL'
      ? 'Another program sent that, or the system when it ran short of memory. Try again.'
      : 'Try again. If every query ends so, reinstall Vitals.';
  return new VitalsError('storage', `The SQL process ${howItEnded(ending)}${cause}.`, { next });
}
