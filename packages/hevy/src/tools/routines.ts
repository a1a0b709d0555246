import type { CallContext } from '@vitals/core';
import * as z from 'zod';
import { lastPerformance, musclesLastTrained } from '../analytics/last-trained.ts';
import type { Noted } from '../api/noted.ts';
import type { Routine } from '../api/shapes.ts';
import { presentRoutine, presentSet } from '../edits/present.ts';
import { findRoutine } from '../history/find-routine.ts';
import { hasWords } from '../history/text-search.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { lastPerformancesOutput, lastTrainedOutput } from './analytics-outputs.ts';
import { hevyTool } from './hevy-tool.ts';
import { idInput } from './inputs.ts';
import { optionalText, routineOutput, weightUnitOutput } from './outputs.ts';
import { briefInput, fitToReply, pageOf, pagingInput, pagingOutput } from './paging.ts';

/** A routine with its folder's title, which only a search looks up. */
type Listed = Routine & { folder?: string | undefined };

async function listRoutines(
  log: TrainingLog,
  search: string | undefined,
  signal: AbortSignal,
): Promise<Noted<Listed[]>> {
  const routines = await log.account.routines.get(signal);
  if (!search) return routines;
  const folders = await log.account.folders.get(signal);
  const titles = new Map<number | null, string>(folders.value.map(({ id, title }) => [id, title]));
  const value = routines.value
    .map((routine) => ({ ...routine, folder: titles.get(routine.folder_id) }))
    .filter(({ title, folder = '' }) => hasWords(`${folder} ${title}`, search));
  return { value, notes: [...routines.notes, ...folders.notes] };
}

async function historyOf(log: TrainingLog, routine: Routine, context: CallContext) {
  const history = await log.history(context);
  const today = log.calendar.today();
  const zone = log.calendar.zone();
  const last_performances = routine.exercises.map(({ title, exercise_template_id }, index) => {
    const last = lastPerformance(history, exercise_template_id, today, zone);
    if (!last) return { index, title };
    const sets = last.sets.map((set) => presentSet(set, history.units));
    return { index, title, last: { ...last, sets } };
  });
  return {
    last_performances,
    last_trained: musclesLastTrained(history, today, zone),
    weight_unit: history.units.weight_unit,
    notes: [...history.notes, 'last_trained counts working sets, by their primary muscle group.'],
  };
}

export const routineReads = (log: TrainingLog) => [
  hevyTool({
    name: 'get-routines',
    description: 'Lists Hevy routines with their exercises and sets.',
    effect: 'reads',
    input: {
      search: idInput.optional().describe('Words of the title or folder'),
      brief: briefInput,
      ...pagingInput({ usual: 20, max: 100 }),
    },
    output: { routines: z.array(routineOutput.extend({ folder: optionalText })), ...pagingOutput },
    async handler({ search, brief, ...paging }, { signal }) {
      const all = await listRoutines(log, search, signal);
      const units = await log.units(signal);
      const { items, position } = pageOf(all.value, paging);
      const shown = fitToReply(
        items,
        (routine, detail) => ({
          ...presentRoutine(routine, units, detail),
          folder: routine.folder,
        }),
        brief,
      );
      return { routines: shown.value, ...position, notes: [...all.notes, ...shown.notes] };
    },
  }),
  hevyTool({
    name: 'get-routine',
    description: 'Gets one Hevy routine with all its exercises and sets.',
    effect: 'reads',
    input: {
      routineId: idInput.describe('Id or title'),
      withHistory: z
        .boolean()
        .optional()
        .describe("For what to lift today: adds each exercise's last sets, and each muscle's rest"),
    },
    output: {
      routine: routineOutput,
      last_performances: lastPerformancesOutput.optional(),
      last_trained: lastTrainedOutput.optional(),
      weight_unit: weightUnitOutput.optional(),
    },
    async handler({ routineId, withHistory }, context) {
      const { value, notes } = await findRoutine(log, routineId, context.signal);
      const routine = presentRoutine(value, await log.units(context.signal));
      if (!withHistory) return { routine, notes };
      const history = await historyOf(log, value, context);
      return { routine, ...history, notes: [...notes, ...history.notes] };
    },
  }),
];
