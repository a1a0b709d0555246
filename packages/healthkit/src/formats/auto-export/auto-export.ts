import { decodeText, parseJsonWith, VitalsError, zonedTime } from '@vitals/core';
import { z } from 'zod';
import { LocalTime } from '../../catalog/local-time.ts';
import { insertRows } from '../../db/duckdb.ts';
import type { Addition } from '../addition.ts';
import { SampleWriter } from '../samples.ts';
import { Tally } from '../tally.ts';
import { parseInstant } from '../values.ts';
import { type Bucket, readMetric } from './metrics.ts';
import { readSleep } from './sleep.ts';
import { readWorkout } from './workouts.ts';

const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const bodySchema = z.object({
  data: z.looseObject({
    metrics: list(
      z.object({ name: z.string(), units: z.string().catch(''), data: list(z.unknown()) }),
    ),
    workouts: list(z.unknown()),
  }),
});

const MAX_DEPTH = 64;

/** Nothing but a hostile file opens this many brackets in a row. */
const TOO_DEEP = new RegExp(`(?:\\[\\s*|\\{\\s*"[^"]{0,64}"\\s*:\\s*){${MAX_DEPTH}}`);

/** The app writes the phone's own offset, which shows a zone that is set wrongly. */
function offsetWarning(text: string, zone: string): string[] {
  const [, date = '', offset = ''] = /"(\d{4}-\d\d-\d\d [^"]{7,14} ([+-]\d{4}))"/.exec(text) ?? [];
  const instant = parseInstant(date);
  if (Number.isNaN(instant) || zonedTime(instant * 1000, zone).offset.replace(':', '') === offset)
    return [];
  return [
    `Days are counted in ${zone}, but the phone was at ${offset}. If that is your zone, set VITALS_TIMEZONE.`,
  ];
}

/** A Health Auto Export body, from a file or a push. It is checked before anything is written. */
export function autoExport(bytes: Buffer, bucket?: Bucket): Addition {
  const text = decodeText(bytes);
  if (TOO_DEEP.test(text)) throw new VitalsError('input', `The JSON nests over ${MAX_DEPTH} deep.`);
  const { metrics, workouts, ...others } = parseJsonWith(bodySchema, text, {
    kind: 'input',
    what: 'This is not Health Auto Export data',
    next: 'Export it again, as JSON.',
  }).data;

  return {
    hasRawSamples: false,
    async load(writer, zone) {
      const context = {
        samples: new SampleWriter(writer),
        time: new LocalTime(zone),
        skipped: new Tally(),
        bucket,
      };
      for (const { name, units, data } of metrics) {
        if (name !== 'sleep_analysis') readMetric(name, units, data, context);
        else
          await insertRows(
            writer.connection,
            ['stored', 'nights'],
            readSleep(units, data, context),
          );
      }
      const readable = workouts.flatMap((workout) => readWorkout(workout) ?? []);
      await writer.addWorkouts(readable);
      if (readable.length < workouts.length)
        context.skipped.add(
          'Workout: its name or dates are unreadable',
          workouts.length - readable.length,
        );
      for (const [name, items] of Object.entries(others)) {
        if (Array.isArray(items) && items.length > 0)
          context.skipped.add(`${name}: Vitals has no table for it`, items.length);
      }
      return {
        format: 'Health Auto Export',
        skipped: context.skipped.reasons(),
        warnings: offsetWarning(text, zone),
      };
    },
  };
}
