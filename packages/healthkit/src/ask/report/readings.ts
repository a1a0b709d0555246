// The sections of a doctor's report that typed queries answer in full.
import type { Section } from '../../analysis/report/reply.ts';
import { textRow } from '../../analysis/report/rows.ts';
import { chartFor } from './charts.ts';
import type { Draft } from './draft.ts';
import { changeRow, clockRow, figureRow, rangeRow } from './figures.ts';

const ALERTS = {
  HighHeartRateEvent: 'High heart rate',
  LowHeartRateEvent: 'Low heart rate',
  IrregularHeartRhythmEvent: 'Irregular rhythm',
};
/** Few Watches have these, so they are listed only where the data has them. */
const RARER_ALERTS = {
  HypertensionEvent: 'Hypertension pattern',
  LowCardioFitnessEvent: 'Low cardio fitness',
  SleepApneaEvent: 'Sleep apnea',
};

/** `name` labels the chart's axis, which is short. */
export function readingsOf(measure: string, name: string) {
  return async (draft: Draft): Promise<Section> => {
    const mean = await figureRow(draft, 'Mean', measure, 'mean');
    if (!mean) return draft.section([]);
    const rows = [
      mean,
      await rangeRow(draft, 'Lowest to highest', measure),
      await figureRow(draft, 'Latest', measure, 'latest'),
      await changeRow(draft, measure),
    ];
    const series = { [measure]: name };
    const chart = await chartFor(draft, { title: 'Mean', kind: 'line', aggregate: 'mean', series });
    return draft.section(rows, chart);
  };
}

export async function sleep(draft: Draft): Promise<Section> {
  const asleep = await figureRow(draft, 'Asleep a night', 'sleep', 'mean');
  const inBed = await figureRow(draft, 'In bed a night', 'time_in_bed', 'mean');
  if (!asleep && !inBed) return draft.section([]);
  if (!asleep) draft.note('Only time in bed was recorded, which is not time asleep.');

  const [measure, name] = asleep ? ['sleep', 'Asleep'] : ['time_in_bed', 'In bed'];
  const rows = [
    asleep,
    inBed,
    await clockRow(draft, 'Mean bedtime', 'bedtime'),
    await clockRow(draft, 'Mean time of waking', 'wake_time'),
    await changeRow(draft, measure, `Change in time ${name.toLowerCase()}`),
  ];
  const title = `${name} a night`;
  const series = { [measure]: name };
  const chart = await chartFor(draft, { title, kind: 'bar', aggregate: 'mean', series });
  return draft.section(rows, chart);
}

export async function activity(draft: Draft): Promise<Section> {
  const steps = await figureRow(draft, 'Steps a day', 'StepCount', 'mean');
  const rows = [
    steps,
    steps && (await changeRow(draft, 'StepCount', 'Change in steps a day')),
    await figureRow(draft, 'Exercise a day', 'AppleExerciseTime', 'mean'),
    await figureRow(draft, 'Workouts', 'workouts', 'total'),
  ];
  const [title, series] = ['Steps a day', { StepCount: 'Steps' }];
  const chart = await chartFor(draft, { title, kind: 'bar', aggregate: 'mean', series });
  return draft.section(rows, chart);
}

export async function heartAlerts(draft: Draft): Promise<Section> {
  const counts = new Map<string, Section['rows'][number]>();
  for (const [measure, name] of Object.entries({ ...ALERTS, ...RARER_ALERTS })) {
    const row = await figureRow(draft, name, measure, 'total');
    if (row) counts.set(name, row);
  }
  draft.note(
    'The data does not say which alerts were switched on, so none recorded rules nothing out.',
  );
  if (counts.size === 0) return draft.section([]);
  const unknown = Object.values(ALERTS)
    .filter((name) => !counts.has(name))
    .map((name) => textRow(name, 'none recorded', 'no such alert in the data'));
  return draft.section([...counts.values(), ...unknown]);
}
