// Makes fixtures/releases/VERSION with a release's own build. See fixtures/README.md.

import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repositoryPath } from '@vitals/testkit/command';
import { print } from '@vitals/testkit/print';
import {
  Build,
  openHealthOnlyHome,
  openHome,
  readQuickContract,
  readSlowContract,
  TODAY,
} from '@vitals/testkit/release';
import * as z from 'zod';
import { writeJson, zipHome } from './files.ts';
import { fillAdditionsOnlyHome, fillHome } from './fill-home.ts';
import { recordAllAnswers, recordHealthAnswers } from './record-answers.ts';

/** A home stores its own path, so it is made at one that says nothing about this computer. */
const SCRATCH = resolve('/tmp/vitals-home');
const MADE_AT = `${TODAY}T15:00:00Z`;
/** Within the hour for which an access token and an unsettled ledger entry last. */
const OPENED_AT = `${TODAY}T15:10:00Z`;

const given = process.argv[2];
if (!given) throw new Error('Usage: npm run fixtures:release -- PATH_OF_A_BUILT_CHECKOUT');
const release = resolve(given);
const manifest: unknown = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const { version } = z.object({ version: z.string() }).parse(manifest);
const target = repositoryPath(`fixtures/releases/${version}`);
if (existsSync(target)) throw new Error(`${target} exists, and a release's fixtures never change.`);
const privatePaths = [release, resolve(repositoryPath('')), homedir()];

function scratchFolder(name: string): string {
  mkdirSync(join(SCRATCH, name));
  return join(SCRATCH, name);
}

async function makeHome(): Promise<void> {
  const home = scratchFolder('home');
  const zip = join(target, 'home.zip');
  const known = await fillHome(new Build(release, MADE_AT), home, scratchFolder('inputs'));
  zipHome(home, zip, privatePaths);

  const opened = await openHome(new Build(release, OPENED_AT), zip, known, scratchFolder('copy'));
  const answers = await recordAllAnswers(opened.server).finally(opened.close);
  writeJson(join(target, 'home.json'), { now: OPENED_AT, ...known, answers }, privatePaths);
}

async function makeAdditionsOnlyHome(): Promise<void> {
  const home = scratchFolder('additions');
  const zip = join(target, 'additions-only.zip');
  await fillAdditionsOnlyHome(new Build(release, MADE_AT), home, scratchFolder('additions-inputs'));
  zipHome(home, zip, privatePaths);

  const build = new Build(release, OPENED_AT);
  const opened = await openHealthOnlyHome(build, zip, scratchFolder('additions-copy'));
  const answers = await recordHealthAnswers(opened.server).finally(opened.close);
  writeJson(join(target, 'additions-only.json'), { now: OPENED_AT, answers }, privatePaths);
}

/** From the release's source, since --help leaves out the choices of arguments. */
async function loadPrograms() {
  const load = (file: string) =>
    import(pathToFileURL(join(release, 'apps/gateway/src', file)).href);
  if (version === '0.1.0') {
    const { createProgram } = await load('program.ts');
    const { createHealthDebugProgram } = await load('healthdebug-program.ts');
    return [createProgram(), createHealthDebugProgram()];
  }
  const { createVitalsProgram } = await load('programs/vitals.ts');
  const { createHealthDebugProgram } = await load('programs/healthdebug.ts');
  return [createVitalsProgram(), createHealthDebugProgram()];
}

async function makeContract(): Promise<void> {
  const build = new Build(release);
  const quick = await readQuickContract(build, await loadPrograms(), scratchFolder('quick'));
  const slow = await readSlowContract(build, scratchFolder('slow'));
  writeJson(join(target, 'contract.json'), { quick, slow }, privatePaths);
}

mkdirSync(SCRATCH);
try {
  mkdirSync(target, { recursive: true });
  await makeHome();
  await makeAdditionsOnlyHome();
  await makeContract();
  print(`Made ${target}`);
} catch (error) {
  rmSync(target, { recursive: true, force: true });
  throw error;
} finally {
  rmSync(SCRATCH, { recursive: true, force: true });
}
