import password from '@inquirer/password';
import { type Variables, VitalsError } from '@vitals/core';
import { isEmptyObject } from 'es-toolkit';
import type { App } from '../app.ts';
import { printAside } from '../terminal/output.ts';
import { type Service, type Verdict, verdictOn } from './services.ts';

async function askWithoutEcho(message: string): Promise<string> {
  try {
    return await password({ message }, { output: process.stderr });
  } catch (error) {
    // The prompt takes Ctrl-C for itself, so the process gets no signal.
    const wasStopped = error instanceof Error && error.name === 'ExitPromptError';
    throw wasStopped ? new VitalsError('cancelled', 'Stopped. Nothing was saved.') : error;
  }
}

/** Leaves out what the person skips. Without a terminal, that is everything. */
async function promptFor(names: string[], known: Variables): Promise<Variables> {
  const typed: Variables = {};
  if (!process.stdin.isTTY) return typed;
  for (const name of names) {
    const message = `${name} (Enter to ${known[name] ? 'leave it' : 'skip'}):`;
    const answer = await askWithoutEcho(message);
    if (answer.trim()) typed[name] = answer.trim();
  }
  return typed;
}

/** Asks for `names`, and again after each refusal, until the person gives nothing new. */
export async function askAndCheck(
  app: App,
  service: Service,
  known: Variables,
  names: string[],
): Promise<{ typed: Variables; outcome: Verdict['outcome'] }> {
  const typed = await promptFor(names, known);
  for (;;) {
    const variables = { ...known, ...typed };
    const { outcome, message } = await verdictOn(service, app, variables);
    printAside(message);
    const retyped = outcome === 'refused' ? await promptFor(service.variables, variables) : {};
    if (isEmptyObject(retyped)) return { typed, outcome };
    Object.assign(typed, retyped);
  }
}
