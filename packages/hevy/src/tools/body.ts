import { dateSchema, VitalsError } from '@vitals/core';
import { z } from 'zod';
import { measurementSchema, type Units } from '../api/shapes.ts';
import { changesBetween } from '../edits/changes.ts';
import { kilograms } from '../edits/merge.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { withoutEmpty } from '../present.ts';
import { weightIn } from '../units.ts';
import {
  dateRange,
  dryRun,
  hevyTool,
  pageOf,
  paging,
  RECENT_MS,
  record,
  records,
  written,
} from './common.ts';

const FIELDS = `weight_kg lean_mass_kg fat_percent neck_cm shoulder_cm chest_cm left_bicep_cm
  right_bicep_cm left_forearm_cm right_forearm_cm abdomen waist hips left_thigh right_thigh left_calf
  right_calf`.split(/\s+/);

const argumentName = (field: string) =>
  field.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
const size = z.number().min(0).optional();
const figures = Object.fromEntries(FIELDS.map((field) => [argumentName(field), size]));

/** The fields that Hevy lets us write back. */
function figuresOf(measurement: Record<string, unknown>): Record<string, unknown> {
  const { id: _id, date: _date, created_at: _created, updated_at: _updated, ...rest } = measurement;
  return withoutEmpty(rest);
}

function present(date: string, values: Record<string, unknown>, units: Units) {
  const { weight_kg } = values;
  const inPounds = units.weight_unit === 'lbs' && typeof weight_kg === 'number';
  return { date, ...values, ...(inPounds && { weight_lbs: weightIn(units, weight_kg) }) };
}

function givenFigures(input: Record<string, unknown>): Record<string, unknown> {
  const weights = z.object({ weightKg: size, weightLbs: size }).parse(input);
  const given = withoutEmpty({
    ...Object.fromEntries(FIELDS.map((field) => [field, input[argumentName(field)]])),
    weight_kg: kilograms(weights),
  });
  if (Object.keys(given).length > 0) return given;
  throw new VitalsError('input', 'No measurement was given.', {
    next: 'Give at least one, such as weightKg.',
  });
}

function saveTool(log: TrainingLog, verb: 'create' | 'update') {
  return hevyTool({
    name: `${verb}-body-measurement`,
    description:
      verb === 'create'
        ? 'Saves body measurements for a date that has none. Girths are in cm.'
        : "Changes some of a date's body measurements and keeps the rest. Girths are in cm; 0 removes a value.",
    effect: verb === 'create' ? 'creates' : 'overwrites',
    input: { date: dateSchema, weightLbs: size, ...figures, dryRun },
    output: written,
    async handler({ date, dryRun = false, ...input }, reading) {
      const [{ account }, path, given] = [log, `/body_measurements/${date}`, givenFigures(input)];
      const units = await log.units(reading);
      return account.editing(reading.signal, async () => {
        const found = await account.client.find(path, measurementSchema, reading.signal);
        if (Boolean(found) !== (verb === 'update')) {
          throw new VitalsError(
            'input',
            `${date} has ${found ? 'measurements already' : 'no measurements'}.`,
            {
              next: `Use ${found ? 'update' : 'create'}-body-measurement.`,
            },
          );
        }
        const old = figuresOf(found ?? {});
        const values = Object.fromEntries(
          Object.entries({ ...old, ...given }).filter(([field]) => given[field] !== 0),
        );
        if (!dryRun) account.measurements.expire();
        if (!dryRun && found) await account.client.write('PUT', path, values, reading.signal);
        else if (!dryRun)
          await account.client.write(
            'POST',
            '/body_measurements',
            { date, ...values },
            reading.signal,
          );
        const body_measurement = present(date, values, units);
        return {
          dry_run: dryRun,
          changes: changesBetween(present(date, old, units), body_measurement),
          body_measurement,
        };
      });
    },
  });
}

export const bodyTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-user-info',
    description: "Gets the account's name and its units of weight and distance.",
    effect: 'reads',
    input: {},
    output: { user: record },
    handler: async (_input, reading) => ({
      user: withoutEmpty(await log.account.user.get(reading)),
    }),
  }),
  hevyTool({
    name: 'get-body-measurements',
    description: 'Lists body weight, body fat and girths (cm) by date, newest first.',
    effect: 'reads',
    input: { ...dateRange, ...paging(30, 100) },
    output: { body_measurements: records },
    async handler({ startDate = '', endDate = '9', ...input }, reading) {
      const [all, units] = [
        await log.account.measurements.get(reading, RECENT_MS),
        await log.units(reading),
      ];
      const dated = all
        .map((measurement) => present(measurement.date.slice(0, 10), figuresOf(measurement), units))
        .filter(({ date }) => date >= startDate && date <= endDate)
        .sort((a, b) => b.date.localeCompare(a.date));
      const { items, position } = pageOf(dated, input);
      return { body_measurements: items, ...position };
    },
  }),
  saveTool(log, 'create'),
  saveTool(log, 'update'),
];
