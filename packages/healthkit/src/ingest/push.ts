import { zonedTime } from '@vitals/core';
import { readAutoExport } from '../formats/auto-export/auto-export.ts';
import { pushIdOf } from '../store/deliveries/rewrite.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { ImportSummary } from './import-summary.ts';
import { intakeFor } from './intake.ts';
import type { PushJob } from './push-thread.ts';
import { type Intake, receive } from './receive.ts';

export { receiveInThread } from './push-thread.ts';

/** The pushes of one local day are one source. */
export async function pushIntake(store: HealthStore, session: string | undefined): Promise<Intake> {
  const { now, zone } = store.calendar;
  const today = zonedTime(now(), zone()).toPlainDate().toString();
  const intake = await intakeFor(store, { id: pushIdOf(today), kind: 'push' }, 1);
  if (!session) return intake;
  return { ...intake, partOf: store.folders.pushSessions.join(session, intake.sequence) };
}

export function receiveHere(
  store: HealthStore,
  body: Buffer,
  { headers, intake }: PushJob,
): Promise<ImportSummary> {
  return receive(store.folders, [readAutoExport(body, headers)], intake);
}
