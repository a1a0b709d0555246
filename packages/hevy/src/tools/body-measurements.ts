import { dateSchema, VitalsError } from '@vitals/core';
import { camelCase, isNil, omit, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { measurementSchema, type Units } from '../api/shapes.ts';
import { changesBetween } from '../edits/changes.ts';
import { givenKilograms } from '../edits/values.ts';
import type { Account } from '../history/account.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { dateRangeInput, dryRunInput } from './inputs.ts';
import { writeOutput } from './outputs.ts';
import { LIST_MAX_AGE_MS, pageOf, pagingInput, pagingOutput } from './paging.ts';
import { poundsFor } from './present.ts';

/** One date's values, by Hevy's field names. */
type Figures = Record<string, unknown>;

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
/** Hevy returns these too, but does not take them back. */
const READ_ONLY_FIELDS = ['id', 'date', 'created_at', 'updated_at'];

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

function figuresOf(measurement: Figures): Figures {
  return omitBy(omit(measurement, READ_ONLY_FIELDS), isNil);
}

function presentMeasurement(date: string, figures: Figures, units: Units) {
  const weight_lbs = poundsFor(units, figures.weight_kg);
  return weight_lbs === undefined ? { date, ...figures } : { date, ...figures, weight_lbs };
}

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

const pathOf = (date: string) => `/body_measurements/${date}`;

/** They may go beyond the dates: Hevy gives one date or all of them, and nothing between. */
function readMeasurements(
  { client, measurements }: Account,
  startDate: string | undefined,
  endDate: string | undefined,
  signal: AbortSignal,
) {
  if (!startDate || startDate !== endDate) return measurements.get(signal, LIST_MAX_AGE_MS);
  const request = client.find(pathOf(startDate), measurementSchema, signal);
  const asList = request.then((found) => (found ? [found] : []));
  return measurements.withFallback(asList, (all) => all);
}

/** What differs between creating a date's measurements and updating them. */
interface SaveMethod {
  /** Throws if the other tool is the one for this date. */
  checkDate(date: string, hasMeasurements: boolean): void;
  send(account: Account, date: string, figures: Figures, signal: AbortSignal): Promise<unknown>;
}

const CREATE: SaveMethod = {
  checkDate(date, hasMeasurements) {
    if (!hasMeasurements) return;
    throw new VitalsError('input', `${date} has measurements already.`, {
      next: 'Use update-body-measurement.',
    });
  },
  send: ({ client }, date, figures, signal) =>
    client.write('POST', '/body_measurements', { date, ...figures }, signal),
};

const UPDATE: SaveMethod = {
  checkDate(date, hasMeasurements) {
    if (hasMeasurements) return;
    throw new VitalsError('input', `${date} has no measurements.`, {
      next: 'Use create-body-measurement.',
    });
  },
  send: ({ client }, date, figures, signal) => client.write('PUT', pathOf(date), figures, signal),
};

async function saveMeasurement(
  log: TrainingLog,
  method: SaveMethod,
  { date, dryRun = false, ...input }: z.output<z.ZodObject<typeof saveInput>>,
  signal: AbortSignal,
) {
  const { account } = log;
  const given = givenFigures(input);
  const units = await log.units(signal);
  return account.withEditLock(signal, async () => {
    const found = await account.client.find(pathOf(date), measurementSchema, signal);
    method.checkDate(date, found !== undefined);
    const old = figuresOf(found ?? {});
    const figures = mergeFigures(old, given);
    if (!dryRun) {
      account.measurements.expire();
      await method.send(account, date, figures, signal);
    }
    const body_measurement = presentMeasurement(date, figures, units);
    const changes = changesBetween(presentMeasurement(date, old, units), body_measurement);
    return { dry_run: dryRun, changes, body_measurement, notes: [] };
  });
}

export const measurementTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-body-measurements',
    description: 'Lists the body weight, body fat and girths (cm) saved in Hevy, newest first.',
    effect: 'reads',
    input: { ...dateRangeInput, ...pagingInput({ usual: 30, max: 100 }) },
    output: { body_measurements: z.array(measurementOutput), ...pagingOutput },
    async handler({ startDate, endDate, ...paging }, { signal }) {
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
    handler: (input, { signal }) => saveMeasurement(log, CREATE, input, signal),
  }),
  hevyTool({
    name: 'update-body-measurement',
    description:
      "Changes some of a date's body measurements in Hevy and keeps the rest. Girths are in cm; " +
      '0 removes a value.',
    effect: 'overwrites',
    input: saveInput,
    output: saveOutput,
    handler: (input, { signal }) => saveMeasurement(log, UPDATE, input, signal),
  }),
];
