import password from '@inquirer/password';
import type { Variables } from '@vitals/core';
import { isEmptyObject } from 'es-toolkit';
import type { App } from '../app.ts';
import { printAside } from '../terminal/output.ts';
import { answerTo } from '../terminal/prompt.ts';
import { type Service, type Verdict, verdictOn } from './services.ts';

/** Leaves out what the person skips. Without a terminal, that is everything. */
async function promptFor(names: string[], known: Variables): Promise<Variables> {
  const typed: Variables = {};
  if (!process.stdin.isTTY) return typed;
  for (const name of names) {
    const message = `${name} (Enter to ${known[name] ? 'leave it' : 'skip'}):`;
    const answer = await answerTo(password({ message }, { output: process.stderr }));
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
