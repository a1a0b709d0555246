import * as z from 'zod';
import { localTime } from '../history/dates.ts';
import type { Entry } from '../history/journal.ts';
import type { TrainingLog } from '../history/training-log.ts';
import { undoEdit } from '../writes/undo.ts';
import { isCreation, isUndone } from '../writes/undo-target.ts';
import { hevyTool } from './hevy-tool.ts';
import { dryRunInput, idInput } from './inputs.ts';
import { writeOutput } from './outputs.ts';

const MOST_LISTED = 20;
const MOST_CHANGES_LISTED = 5;

const editOutput = z.looseObject({
  id: z.string(),
  time: z.string(),
  kind: z.string(),
  title: z.string(),
  changes: z.array(z.string()),
  status: z.enum(['can be undone', 'undone', 'cannot be undone', 'outcome unknown']),
});

function statusOf(entry: Entry, entries: Entry[]): z.output<typeof editOutput>['status'] {
  if (!entry.stored) return 'outcome unknown';
  if (isCreation(entry)) return 'cannot be undone';
  return isUndone(entry, entries) ? 'undone' : 'can be undone';
}

function recentEdits(log: TrainingLog) {
  const entries = log.account.journal.attempts();
  const edits = entries.slice(0, MOST_LISTED).map((entry) => ({
    id: entry.key,
    time: localTime(new Date(entry.sentAt).toISOString(), log.calendar.zone()),
    kind: entry.kind,
    title: entry.title,
    changes: entry.changes.slice(0, MOST_CHANGES_LISTED),
    status: statusOf(entry, entries),
  }));
  const notes =
    entries.length > MOST_LISTED ? [`These are the last ${MOST_LISTED} of ${entries.length}.`] : [];
  return { edits, notes };
}

export const undoTool = (log: TrainingLog) =>
  hevyTool({
    name: 'undo-edit',
    description:
      'Restores a Hevy workout, routine or measurement as it was before an edit made here: by default the last. ' +
      'It cannot delete what was created.',
    effect: 'overwrites',
    input: {
      editId: idInput.optional(),
      list: z.boolean().optional().describe('Only list recent edits'),
      another: z.boolean().optional().describe('Right after an undo: go one further back'),
      dryRun: dryRunInput,
    },
    output: {
      ...writeOutput,
      edit_id: z.string().optional(),
      edits: z.array(editOutput).optional(),
    },
    async handler({ editId, list, another = false, dryRun = false }, { signal }) {
      if (list) return { dry_run: dryRun, changes: [], ...recentEdits(log) };
      const { entry, changes, notes, isRepeat } = await undoEdit(
        log,
        { editId, another, dryRun },
        signal,
      );
      return { dry_run: dryRun, changes, is_repeat: isRepeat, edit_id: entry.key, notes };
    },
  });
