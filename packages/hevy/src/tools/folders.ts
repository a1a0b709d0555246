import * as z from 'zod';
import { folderPath } from '../api/paths.ts';
import { folderSchema } from '../api/shapes.ts';
import { nameInput } from '../edits/inputs.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { createOnce } from '../writes/create-once.ts';
import { folderWrites } from '../writes/named.ts';
import { hevyTool } from './hevy-tool.ts';
import { writeInput } from './inputs.ts';
import { writeOutput } from './outputs.ts';
import { pageOf, pagingInput, pagingOutput } from './paging.ts';

const folderOutput = z.looseObject({
  id: z.number(),
  index: z.number().nullable(),
  title: z.string(),
});

/** The id is missing in a dry run, and null if Hevy returned one that is not a number. */
const createdOutput = z.looseObject({ id: z.number().nullish(), title: z.string() });

export const folderTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-routine-folders',
    description: 'Lists the folders that Hevy routines are kept in.',
    effect: 'reads',
    input: pagingInput({ usual: 100, max: 100 }),
    output: { routine_folders: z.array(folderOutput), ...pagingOutput },
    async handler(paging, { signal }) {
      const { value: folders, notes } = await log.account.folders.get(signal);
      const { items, position } = pageOf(folders, paging);
      return { routine_folders: items, ...position, notes };
    },
  }),
  hevyTool({
    name: 'get-routine-folder',
    description: 'Gets one Hevy routine folder by its id.',
    effect: 'reads',
    input: { folderId: z.int() },
    output: { routine_folder: folderOutput },
    async handler({ folderId }, { signal }) {
      const { client, folders } = log.account;
      const { value: routine_folder, notes } = await folders.withFallback(
        client.get(folderPath(folderId), folderSchema, signal),
        (cached) => cached.find(({ id }) => id === folderId),
      );
      return { routine_folder, notes };
    },
  }),
  hevyTool({
    name: 'create-routine-folder',
    description: 'Creates a Hevy routine folder; only the app can rename or delete it.',
    effect: 'creates',
    input: { title: nameInput, ...writeInput },
    output: { ...writeOutput, routine_folder: createdOutput },
    async handler({ title, another = false, dryRun = false }, { signal }) {
      const { account } = log;
      const build = async () => ({ value: { id: '', title }, notes: [] });
      const creation = { request: title, another, dryRun, build };
      const { record, changes, notes, isRepeat } = await createOnce(
        account,
        folderWrites(account, signal),
        creation,
        signal,
      );
      const routine_folder = { id: record.id ? Number(record.id) : undefined, title: record.title };
      return { dry_run: dryRun, changes, is_repeat: isRepeat, routine_folder, notes };
    },
  }),
];
