import { setTimeout as sleep } from 'node:timers/promises';
import { VitalsError } from '@vitals/core';
import { type Computer, type Outcome, STOP_SECONDS, type Step } from './manager.ts';

const RETRY_MS = 250;
/** Long enough for the old server to finish its calls, or be killed. */
const MAX_RETRIES = ((STOP_SECONDS + 10) * 1000) / RETRY_MS;

/** A command as a person would type it. It is only shown: no shell ever runs it. */
export function commandLine({ command }: Step, { platform }: Computer): string {
  function quote(word: string): string {
    if (/^[\w/.,:=-]+$/.test(word)) return word;
    return platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  }
  return command.map(quote).join(' ');
}

/** Runs one command, and throws its own words if it fails. */
export async function runStep(step: Step, computer: Computer): Promise<Outcome> {
  const { command, accepted = [], retried = [] } = step;
  let outcome = await computer.run(command);
  for (let retry = 0; retry < MAX_RETRIES && retried.includes(outcome.code); retry++) {
    await sleep(RETRY_MS);
    outcome = await computer.run(command);
  }
  if (outcome.code === 0 || accepted.includes(outcome.code)) return outcome;
  const said = outcome.stderr.trim() || outcome.stdout.trim() || 'it printed nothing';
  const message = `\`${commandLine(step, computer)}\` failed with code ${outcome.code}: ${said}`;
  throw new VitalsError('config', message.replaceAll('\r', ''));
}

export async function runSteps(steps: Step[], computer: Computer): Promise<void> {
  for (const step of steps) await runStep(step, computer);
}
