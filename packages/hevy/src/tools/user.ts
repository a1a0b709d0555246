import * as z from 'zod';
import { withoutEmpty } from '../edits/present.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { hevyTool } from './hevy-tool.ts';
import { optionalText, weightUnitOutput } from './outputs.ts';

const userOutput = z.looseObject({
  id: optionalText,
  username: optionalText,
  name: optionalText,
  url: optionalText,
  weight_unit: weightUnitOutput,
  distance_unit: z.enum(['kilometers', 'miles']),
});

export const userTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-user-info',
    description: "Gets the Hevy account's name and its units of weight and distance.",
    effect: 'reads',
    input: {},
    output: { user: userOutput },
    async handler(_input, { signal }) {
      const { value: user, notes } = await log.account.user.get(signal);
      return { user: withoutEmpty(user), notes };
    },
  }),
];
