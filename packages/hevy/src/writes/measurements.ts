// How one date's body measurements are read for an edit, and saved.
import { isNil, omit, omitBy } from 'es-toolkit';
import * as z from 'zod';
import { measurementPath } from '../api/paths.ts';
import { measurementSchema, type Units } from '../api/shapes.ts';
import { changesBetween } from '../edits/changes.ts';
import { poundsFor } from '../edits/present.ts';
import type { Account } from '../history/account.ts';
import { comparable } from './content.ts';
import type { Editable } from './edit-once.ts';

/** One date's values, by Hevy's field names. */
export type Figures = Record<string, unknown>;

/** The id and the title are the date. Without figures, Hevy has no record of it. */
const datedSchema = z.object({
  id: z.string(),
  title: z.string(),
  figures: z.record(z.string(), z.unknown()).nullable(),
});
export type DatedFigures = z.output<typeof datedSchema>;

/** Hevy returns these too, but does not take them back. */
const READ_ONLY_FIELDS = ['id', 'date', 'created_at', 'updated_at'];

export function figuresOf(measurement: Figures): Figures {
  return omitBy(omit(measurement, READ_ONLY_FIELDS), isNil);
}

export function presentMeasurement(date: string, figures: Figures | null, units: Units) {
  const weight_lbs = poundsFor(units, figures?.weight_kg);
  return weight_lbs === undefined ? { date, ...figures } : { date, ...figures, weight_lbs };
}

export function measurementWrites(
  { client, measurements }: Account,
  units: Units,
  signal: AbortSignal,
): Editable<DatedFigures> {
  const present = ({ id, figures }: DatedFigures) => presentMeasurement(id, figures, units);
  async function read(date: string): Promise<DatedFigures> {
    const found = await client.find(measurementPath(date), measurementSchema, signal);
    return { id: date, title: date, figures: found ? figuresOf(found) : null };
  }
  return {
    kind: 'measurement',
    schema: datedSchema,
    read,
    async save(old, edited) {
      const { id: date, figures } = edited;
      measurements.expire();
      if (old.figures) await client.write('PUT', measurementPath(date), figures, signal);
      else await client.write('POST', '/body_measurements', { date, ...figures }, signal);
      // The reply has no record, and a failure to read it must not hide that it was saved.
      return read(date).catch(() => edited);
    },
    contentOf: ({ figures }) => comparable(figures),
    changesBetween: (old, edited) => changesBetween(present(old), present(edited)),
  };
}
