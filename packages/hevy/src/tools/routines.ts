import { pathSegment } from '@vitals/core';
import { z } from 'zod';
import { createdId } from '../api/client.ts';
import { folderSchema, routineSchema } from '../api/shapes.ts';
import { nameInput } from '../edits/inputs.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { type Detail, presentRoutine } from '../present.ts';
import {
  dryRun,
  fitted,
  hevyTool,
  idInput,
  pageOf,
  paging,
  record,
  records,
  written,
} from './common.ts';

export const routineReads = (log: TrainingLog) => [
  hevyTool({
    name: 'get-routines',
    description: 'Lists saved routines with their exercises and sets.',
    effect: 'reads',
    input: paging(20, 100),
    output: { routines: records },
    async handler(input, reading) {
      const { items, position } = pageOf(await log.account.routines.get(reading), input);
      const units = await log.units(reading);
      const show = (detail: Detail) =>
        items.map((routine) => presentRoutine(routine, units, detail));
      return { routines: fitted(show, reading.notes), ...position };
    },
  }),
  hevyTool({
    name: 'get-routine',
    description: 'Gets one routine with all its exercises and sets.',
    effect: 'reads',
    input: { routineId: idInput },
    output: { routine: record },
    async handler({ routineId }, reading) {
      const { client, routines } = log.account;
      const routine = await client
        .get(`/routines/${pathSegment(routineId)}`, routineSchema, reading.signal)
        .catch(routines.inOutage((kept) => kept.find(({ id }) => id === routineId), reading));
      return { routine: presentRoutine(routine, await log.units(reading)) };
    },
  }),
];

export const folderTools = (log: TrainingLog) => [
  hevyTool({
    name: 'get-routine-folders',
    description: 'Lists the folders that routines are kept in.',
    effect: 'reads',
    input: paging(100, 100),
    output: { routine_folders: records },
    async handler(input, reading) {
      const { items, position } = pageOf(await log.account.folders.get(reading), input);
      return { routine_folders: items, ...position };
    },
  }),
  hevyTool({
    name: 'get-routine-folder',
    description: 'Gets one routine folder by its id.',
    effect: 'reads',
    input: { folderId: z.int() },
    output: { routine_folder: record },
    async handler({ folderId }, reading) {
      const { client, folders } = log.account;
      const routine_folder = await client
        .get(`/routine_folders/${folderId}`, folderSchema, reading.signal)
        .catch(folders.inOutage((kept) => kept.find(({ id }) => id === folderId), reading));
      return { routine_folder };
    },
  }),
  hevyTool({
    name: 'create-routine-folder',
    description: 'Creates a routine folder; only the app can rename or delete it.',
    effect: 'creates',
    input: { title: nameInput, dryRun },
    output: written,
    async handler({ title, dryRun = false }, { signal, notes }) {
      const { client } = log.account;
      const body = { routine_folder: { title } };
      const id = dryRun
        ? ''
        : createdId(await client.write('POST', '/routine_folders', body, signal), notes);
      const routine_folder = { id: id ? Number(id) : undefined, title };
      return { dry_run: dryRun, changes: [`new folder "${title}"`], routine_folder };
    },
  }),
];
