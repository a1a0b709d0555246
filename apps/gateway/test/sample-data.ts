import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Temporal } from '@vitals/core';
import {
  addTraining,
  everyOtherDay,
  simulateLife,
  startHealthDebugStandIn,
  startHevyStandIn,
  writeExportZip,
} from '@vitals/demo';
import { closedLater, temporaryFolder } from '@vitals/testkit';
import { expect } from 'vitest';
import { runInProcess } from './in-process.ts';

const TODAY = Temporal.PlainDate.from('2025-03-12');

/** A generated export of so many days, and the steps that it holds. */
export async function sampleExport(days) {
  const life = simulateLife({ lastDay: TODAY, zone: 'UTC', days });
  const path = join(temporaryFolder(), 'export.zip');
  await writeExportZip(path, life, 'UTC');
  const steps = life.flatMap((day) => day.walks).reduce((sum, walk) => sum + walk.steps, 0);
  return { path, steps };
}

/** The variables of a new home into which the export was imported. */
export async function homeWith({ path }) {
  const env = {
    VITALS_HOME: temporaryFolder(),
    VITALS_TIMEZONE: 'UTC',
    VITALS_TODAY: TODAY.toString(),
  };
  expect((await runInProcess(['import', path], env)).code).toBe(0);
  return env;
}

export function copyOfHome(env) {
  const VITALS_HOME = temporaryFolder();
  cpSync(env.VITALS_HOME, VITALS_HOME, { recursive: true });
  return { ...env, VITALS_HOME };
}

/** The variables that give all three servers data, for far less work than the year of --demo. */
export async function homeForAllServers({ days, workouts }) {
  const hevy = closedLater(await startHevyStandIn());
  addTraining(hevy.account, everyOtherDay(TODAY, 'UTC', workouts));
  const backend = closedLater(await startHealthDebugStandIn());
  const env = await homeWith(await sampleExport(days));
  return { ...env, ...hevy.env, ...backend.env };
}

export async function totalSteps(client) {
  const { data } = await client.call('query_data', { question: 'total steps' });
  return data.rows[0][0];
}
