// The `hevy` section of config.json.
import { parseConfig, type Settings } from '@vitals/core';
import * as z from 'zod';
import { muscleSchema } from './api/muscles.ts';

const sectionSchema = z.strictObject({
  /** The privacy of a workout for which none is given or remembered. */
  default_private: z.boolean().optional(),
  /** From an exercise's title to its primary muscle group. */
  muscle_groups: z.record(z.string(), muscleSchema).default({}),
});
const configSchema = z.object({ hevy: sectionSchema.prefault({}) });

export type HevyConfig = z.output<typeof sectionSchema>;
export type MuscleGroups = HevyConfig['muscle_groups'];

export function readHevyConfig(settings: Pick<Settings, 'config' | 'configPath'>): HevyConfig {
  return parseConfig(configSchema, settings).hevy;
}
