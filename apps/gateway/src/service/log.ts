import { createReadStream, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { explain } from '@vitals/core';
import { type Computer, LOG_LINES, type ServiceManager } from './manager.ts';
import { commandLine, runStep } from './steps.ts';

/** Room for the lines that are shown. */
const TAIL_BYTES = 16_384;

async function endOf(path: string): Promise<string> {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (!size) return '';
  return text(createReadStream(path, { start: Math.max(0, size - TAIL_BYTES) }));
}

/** The log's path, or the command that shows it. */
export function logLocation({ log }: ServiceManager, computer: Computer): string {
  return 'path' in log ? log.path : commandLine(log, computer);
}

export async function lastLogLines({ log }: ServiceManager, computer: Computer): Promise<string[]> {
  try {
    const end = 'path' in log ? await endOf(log.path) : (await runStep(log, computer)).stdout;
    return end.split(/\r?\n/).filter(Boolean).slice(-LOG_LINES);
  } catch (error) {
    // The state is still worth telling.
    return [`The log cannot be read. ${explain(error)}`];
  }
}
