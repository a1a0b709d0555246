import { pathSegment, VitalsError } from '@vitals/core';
import { z } from 'zod';
import type { Entry } from '../analytics/catalog.ts';
import { createdId } from '../api/client.ts';
import { templateSchema } from '../api/shapes.ts';
import { nameInput } from '../edits/inputs.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { withoutEmpty } from '../present.ts';
import {
  dryRun,
  hevyTool,
  idInput,
  pageOf,
  paging,
  RECENT_MS,
  record,
  records,
  written,
} from './common.ts';

const muscle = z.enum(
  `abdominals shoulders biceps triceps forearms quadriceps hamstrings calves glutes abductors adductors
  lats upper_back traps lower_back chest cardio neck full_body other`.split(/\s+/),
);
const equipment = z.enum(
  'none barbell dumbbell kettlebell machine plate resistance_band suspension other'.split(' '),
);
const exerciseType = z.enum(
  `weight_reps reps_only bodyweight_reps bodyweight_assisted_reps duration weight_duration
  distance_duration short_distance_weight`.split(/\s+/),
);

function listing(entries: Entry[], input: { page: number; limit: number }) {
  const { items, position } = pageOf(entries, input);
  const exercise_templates = items.map(({ template, sessions, isGuessed }) =>
    withoutEmpty({ ...template, sessions: sessions || null, is_guessed: isGuessed || null }),
  );
  return { exercise_templates, ...position };
}

export const templateTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-exercise-templates',
    description:
      'Lists all exercises, built-in and custom. To find one, use search-exercise-templates.',
    effect: 'reads',
    input: paging(50, 100),
    output: { exercise_templates: records },
    handler: async (input, reading) =>
      listing((await log.catalog(reading, RECENT_MS)).catalog.search(), input),
  }),
  hevyTool({
    name: 'search-exercise-templates',
    description: 'Finds exercises by words of their name or by muscle group, most trained first.',
    effect: 'reads',
    input: { query: nameInput.optional(), muscleGroup: muscle.optional(), ...paging(20, 100) },
    output: { exercise_templates: records },
    async handler({ query, muscleGroup, ...input }, reading) {
      const found = (await log.catalog(reading, RECENT_MS)).catalog.search(query);
      return listing(
        found.filter(
          ({ template }) => !muscleGroup || template.primary_muscle_group === muscleGroup,
        ),
        input,
      );
    },
  }),
  hevyTool({
    name: 'get-exercise-template',
    description: 'Gets one exercise by its id: its type, muscles and equipment.',
    effect: 'reads',
    input: { exerciseTemplateId: idInput },
    output: { exercise_template: record },
    async handler({ exerciseTemplateId: id }, reading) {
      const known = (await log.catalog(reading)).catalog.get(id)?.template;
      if (!known && !log.hasAccount)
        throw new VitalsError('not_found', `The imported file has no exercise ${id}.`);
      const template =
        known ??
        (await log.account.client.get(
          `/exercise_templates/${pathSegment(id)}`,
          templateSchema,
          reading.signal,
        ));
      return { exercise_template: withoutEmpty(template) };
    },
  }),
  hevyTool({
    name: 'create-exercise-template',
    description: 'Creates a custom exercise; only the app can edit or delete it.',
    effect: 'creates',
    input: {
      title: nameInput.max(100),
      exerciseType,
      muscleGroup: muscle,
      equipment,
      otherMuscles: z.array(muscle).optional(),
      dryRun,
    },
    output: written,
    async handler({ title, dryRun = false, ...input }, reading) {
      const { client, templates } = log.account;
      const twin = (await templates.refresh(reading.signal)).find(
        (known) => known.title.toLowerCase() === title.toLowerCase(),
      );
      if (twin)
        throw new VitalsError('input', `"${twin.title}" exists already, with id ${twin.id}.`, {
          next: 'Use that one.',
        });
      const exercise = {
        title,
        exercise_type: input.exerciseType,
        muscle_group: input.muscleGroup,
        equipment_category: input.equipment,
        other_muscles: input.otherMuscles,
      };
      if (!dryRun) templates.expire();
      const id = dryRun
        ? ''
        : createdId(
            await client.write('POST', '/exercise_templates', { exercise }, reading.signal),
            reading.notes,
          );
      return {
        dry_run: dryRun,
        changes: [`new exercise "${title}"`],
        exercise_template: { id: id || undefined, ...exercise },
      };
    },
  }),
];
