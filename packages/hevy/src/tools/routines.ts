import { z } from 'zod';
import { routinePath } from '../api/paths.ts';
import { routineSchema } from '../api/shapes.ts';
import { presentRoutine } from '../edits/present.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { idInput } from './inputs.ts';
import { routineOutput } from './outputs.ts';
import { fitToReply, pageOf, pagingInput, pagingOutput } from './paging.ts';

export const routineReads = (log: TrainingLog) => [
  hevyTool({
    name: 'get-routines',
    description: 'Lists Hevy routines with their exercises and sets.',
    effect: 'reads',
    input: pagingInput({ usual: 20, max: 100 }),
    output: { routines: z.array(routineOutput), ...pagingOutput },
    async handler(paging, { signal }) {
      const all = await log.account.routines.get(signal);
      const units = await log.units(signal);
      const { items, position } = pageOf(all.value, paging);
      const shown = fitToReply(items, (routine, detail) => presentRoutine(routine, units, detail));
      return { routines: shown.value, ...position, notes: [...all.notes, ...shown.notes] };
    },
  }),
  hevyTool({
    name: 'get-routine',
    description: 'Gets one Hevy routine with all its exercises and sets.',
    effect: 'reads',
    input: { routineId: idInput },
    output: { routine: routineOutput },
    async handler({ routineId }, { signal }) {
      const { client, routines } = log.account;
      const { value: routine, notes } = await routines.withFallback(
        client.get(routinePath(routineId), routineSchema, signal),
        (cached) => cached.find(({ id }) => id === routineId),
      );
      const units = await log.units(signal);
      return { routine: presentRoutine(routine, units), notes };
    },
  }),
];
