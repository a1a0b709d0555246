import { dateSchema, isRecord, VitalsError } from '@vitals/core';
import { camelCase, isNil, omit, omitBy } from 'es-toolkit';
import * as z from 'zod';
import { measurementPath } from '../api/paths.ts';
import { measurementSchema } from '../api/shapes.ts';
import { inCamelCase } from '../edits/read-form.ts';
import { givenKilograms } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import { checkOrder } from '../history/dates.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { editOnce } from '../writes/edit-once.ts';
import {
  type DatedFigures,
  type Figures,
  figuresOf,
  measurementWrites,
  presentMeasurement,
} from '../writes/measurements.ts';
import { hevyTool } from './hevy-tool.ts';
import { dateRangeInput, dryRunInput } from './inputs.ts';
import { writeOutput } from './outputs.ts';
import { LIST_MAX_AGE_MS, pageOf, pagingInput, pagingOutput } from './paging.ts';

const FIELDS = [
  'weight_kg',
  'lean_mass_kg',
  'fat_percent',
  'neck_cm',
  'shoulder_cm',
  'chest_cm',
  'left_bicep_cm',
  'right_bicep_cm',
  'left_forearm_cm',
  'right_forearm_cm',
  'abdomen',
  'waist',
  'hips',
  'left_thigh',
  'right_thigh',
  'left_calf',
  'right_calf',
];

const figureInput = z.number().min(0).optional();
const weightsInput = z.object({ weightKg: figureInput, weightLbs: figureInput });
const saveInput = {
  date: dateSchema,
  weightLbs: figureInput,
  ...Object.fromEntries(FIELDS.map((field) => [camelCase(field), figureInput])),
  dryRun: dryRunInput,
};

/** Figures pass through as Hevy has them, unchecked, so the schema cannot promise their type. */
const figureOutput = z.unknown().optional();
const measurementOutput = z
  .looseObject({
    date: z.string(),
    ...Object.fromEntries([...FIELDS, 'weight_lbs'].map((field) => [field, figureOutput])),
  })
  .describe('Only the figures that are set');
const saveOutput = { ...writeOutput, body_measurement: measurementOutput };

function givenFigures(input: Record<string, unknown>): Figures {
  const byField = Object.fromEntries(FIELDS.map((field) => [field, input[camelCase(field)]]));
  const weight_kg = givenKilograms(weightsInput.parse(input));
  const given = omitBy({ ...byField, weight_kg }, isNil);
  if (Object.keys(given).length > 0) return given;
  throw new VitalsError('input', 'No measurement was given.', {
    next: 'Give at least one, such as weightKg.',
  });
}

/** A figure that is given as 0 is removed. */
function mergeFigures(old: Figures, given: Figures): Figures {
  const removed = Object.keys(given).filter((field) => given[field] === 0);
  return omit({ ...old, ...given }, removed);
}

/** They may go beyond the dates: Hevy gives one date or all of them, and nothing between. */
function readMeasurements(
  { client, measurements }: Account,
  startDate: string | undefined,
  endDate: string | undefined,
  signal: AbortSignal,
) {
  if (!startDate || startDate !== endDate) return measurements.get(signal, LIST_MAX_AGE_MS);
  const request = client.find(measurementPath(startDate), measurementSchema, signal);
  const asList = request.then((found) => (found ? [found] : []));
  return measurements.withFallback(asList, (all) => all);
}

/** Each tool is for one kind of date, and names the other. */
function checkDate(date: string, hasFigures: boolean, isNew: boolean): void {
  if (hasFigures !== isNew) return;
  const [state, tool] = isNew ? ['measurements already', 'update'] : ['no measurements', 'create'];
  throw new VitalsError('input', `${date} has ${state}.`, {
    next: `Use ${tool}-body-measurement.`,
  });
}

async function saveMeasurement(
  log: TrainingLog,
  { date, dryRun = false, ...input }: z.output<z.ZodObject<typeof saveInput>>,
  { isNew, signal }: { isNew: boolean; signal: AbortSignal },
) {
  const { account } = log;
  const given = givenFigures(input);
  const units = await log.units(signal);
  async function apply(old: DatedFigures) {
    checkDate(date, old.figures !== null, isNew);
    return { value: { ...old, figures: mergeFigures(old.figures ?? {}, given) }, notes: [] };
  }
  const edit = { id: date, request: { isNew, given }, another: false, dryRun, apply };
  const {
    record,
    changes,
    notes: ofEdit,
    isRepeat,
  } = await editOnce(account, measurementWrites(account, units, signal), edit, signal);
  const body_measurement = presentMeasurement(date, record.figures, units);
  const notes = isRepeat ? ['Nothing more was changed: these figures were just sent.'] : ofEdit;
  return { dry_run: dryRun, changes, is_repeat: isRepeat, body_measurement, notes };
}

/** A read gives Hevy's field names. */
const fromReadForm = (sent: unknown) => (isRecord(sent) ? inCamelCase(sent) : sent);

export const measurementTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-body-measurements',
    description: 'Lists the body weight, body fat and girths (cm) saved in Hevy, newest first.',
    effect: 'reads',
    input: { ...dateRangeInput, ...pagingInput({ usual: 30, max: 100 }) },
    output: { body_measurements: z.array(measurementOutput), ...pagingOutput },
    async handler({ startDate, endDate, ...paging }, { signal }) {
      checkOrder({ startDate, endDate });
      const all = await readMeasurements(log.account, startDate, endDate, signal);
      const units = await log.units(signal);
      const measurements = all.value
        .map((measurement) => {
          const date = measurement.date.slice(0, 'YYYY-MM-DD'.length);
          return presentMeasurement(date, figuresOf(measurement), units);
        })
        .filter(({ date }) => (!startDate || date >= startDate) && (!endDate || date <= endDate))
        .sort((a, b) => b.date.localeCompare(a.date));
      const { items, position } = pageOf(measurements, paging);
      return { body_measurements: items, ...position, notes: all.notes };
    },
  }),
  hevyTool({
    name: 'create-body-measurement',
    description: 'Saves body measurements in Hevy for a date that has none. Girths are in cm.',
    effect: 'creates',
    input: saveInput,
    output: saveOutput,
    rewrite: fromReadForm,
    handler: (input, { signal }) => saveMeasurement(log, input, { isNew: true, signal }),
  }),
  hevyTool({
    name: 'update-body-measurement',
    description:
      "Changes some of a date's body measurements in Hevy and keeps the rest. Girths are in cm; " +
      '0 removes a value.',
    effect: 'overwrites',
    input: saveInput,
    output: saveOutput,
    rewrite: fromReadForm,
    handler: (input, { signal }) => saveMeasurement(log, input, { isNew: false, signal }),
  }),
];
