import { pathSegment, VitalsError } from '@vitals/core';
import * as z from 'zod';
import { muscleSchema } from '../api/muscles.ts';
import { type Template, templateSchema } from '../api/shapes.ts';
import { nameInput } from '../edits/inputs.ts';
import { withoutEmpty } from '../edits/present.ts';
import { invalidEdit } from '../edits/values.ts';
import type { CatalogEntry } from '../history/catalog.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { createOnce } from '../writes/create-once.ts';
import { templateWrites } from '../writes/named.ts';
import { hevyTool } from './hevy-tool.ts';
import { dryRunInput, idInput } from './inputs.ts';
import { optionalNumber, optionalText, writeOutput } from './outputs.ts';
import { LIST_MAX_AGE_MS, type Paging, pageOf, pagingInput, pagingOutput } from './paging.ts';

const equipmentInput = z.enum([
  'none',
  'barbell',
  'dumbbell',
  'kettlebell',
  'machine',
  'plate',
  'resistance_band',
  'suspension',
  'other',
]);
const exerciseTypeInput = z.enum([
  'weight_reps',
  'reps_only',
  'bodyweight_reps',
  'bodyweight_assisted_reps',
  'duration',
  'weight_duration',
  'distance_duration',
  'short_distance_weight',
]);
/** Hevy's limit. */
const MAX_TITLE_CHARS = 100;

const templateOutput = z.looseObject({
  id: z.string(),
  title: z.string(),
  type: optionalText,
  primary_muscle_group: optionalText,
  secondary_muscle_groups: z.array(z.string()),
  equipment: optionalText,
  is_custom: z.boolean(),
});

const listOutput = {
  exercise_templates: z.array(
    templateOutput.extend({ sessions: optionalNumber, is_guessed: z.boolean().optional() }),
  ),
  ...pagingOutput,
};

/** Hevy names a template's fields differently on writing, and the reply shows what was sent. */
const createdOutput = z.looseObject({
  id: optionalText,
  title: z.string(),
  exercise_type: z.string(),
  muscle_group: z.string(),
  equipment_category: z.string(),
  other_muscles: z.array(z.string()).optional(),
});

function presentPage(entries: CatalogEntry[], paging: Paging) {
  const { items, position } = pageOf(entries, paging);
  const exercise_templates = items.map(({ template, sessions, isGuessed }) =>
    withoutEmpty({ ...template, sessions: sessions || null, is_guessed: isGuessed || null }),
  );
  return { exercise_templates, ...position };
}

function fetchTemplate(log: TrainingLog, id: string, signal: AbortSignal): Promise<Template> {
  if (!log.hasAccount) {
    throw new VitalsError('not_found', `The imported file has no exercise ${id}.`);
  }
  return log.account.client.get(`/exercise_templates/${pathSegment(id)}`, templateSchema, signal);
}

export const templateTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-exercise-templates',
    description:
      'Lists all Hevy exercises, built-in and custom. To find one, use search-exercise-templates.',
    effect: 'reads',
    input: pagingInput({ usual: 50, max: 100 }),
    output: listOutput,
    async handler(paging, { signal }) {
      const { value: catalog, notes } = await log.catalog(signal, LIST_MAX_AGE_MS);
      return { ...presentPage(catalog.search(), paging), notes };
    },
  }),
  hevyTool({
    name: 'search-exercise-templates',
    description:
      'Finds Hevy exercises by words of their name or by muscle group, most trained first.',
    effect: 'reads',
    input: {
      query: nameInput.optional(),
      muscleGroup: muscleSchema.optional(),
      ...pagingInput({ usual: 20, max: 100 }),
    },
    output: listOutput,
    async handler({ query, muscleGroup, ...paging }, { signal }) {
      const { value: catalog, notes } = await log.catalog(signal, LIST_MAX_AGE_MS);
      const found = catalog
        .search(query)
        .filter(({ template }) => !muscleGroup || template.primary_muscle_group === muscleGroup);
      return { ...presentPage(found, paging), notes };
    },
  }),
  hevyTool({
    name: 'get-exercise-template',
    description: 'Gets one Hevy exercise by its id: its type, muscles and equipment.',
    effect: 'reads',
    input: { exerciseTemplateId: idInput },
    output: { exercise_template: templateOutput },
    async handler({ exerciseTemplateId: id }, { signal }) {
      const { value: catalog, notes } = await log.catalog(signal);
      const template = catalog.get(id)?.template ?? (await fetchTemplate(log, id, signal));
      return { exercise_template: withoutEmpty(template), notes };
    },
  }),
  hevyTool({
    name: 'create-exercise-template',
    description: 'Creates a custom Hevy exercise; only the app can edit or delete it.',
    effect: 'creates',
    input: {
      title: nameInput.max(MAX_TITLE_CHARS),
      exerciseType: exerciseTypeInput,
      muscleGroup: muscleSchema,
      equipment: equipmentInput,
      otherMuscles: z.array(muscleSchema).optional(),
      dryRun: dryRunInput,
    },
    output: { ...writeOutput, exercise_template: createdOutput },
    async handler({ title, dryRun = false, ...input }, { signal }) {
      const { account } = log;
      const exercise = {
        title,
        exercise_type: input.exerciseType,
        muscle_group: input.muscleGroup,
        equipment_category: input.equipment,
        other_muscles: input.otherMuscles,
      };
      const build = async () => ({ value: { id: '', title }, notes: [] });
      const creation = { request: title, another: false, dryRun, build };
      const { record, changes, notes, isRepeat } = await createOnce(
        account,
        templateWrites(account, exercise, signal),
        creation,
        signal,
      );
      // Two exercises with one title could not be told apart.
      if (isRepeat) {
        throw invalidEdit(
          `"${record.title}" exists already, with id ${record.id}.`,
          'Use that one.',
        );
      }
      return {
        dry_run: dryRun,
        changes,
        exercise_template: { id: record.id || undefined, ...exercise },
        notes,
      };
    },
  }),
];
