// A filter or a condition cannot judge a row that lacks its measure, such as a set without an RPE.
import { plural } from '@vitals/core';
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import type { RunSql } from '../../sandbox/protocol.ts';
import { sideText } from '../describe.ts';
import { type Part, type Plan, partOf, type Test, testsOf } from '../plan.ts';
import { canMeetBlankRows } from '../rules/tests.ts';
import { withSharedRows } from '../sql/shared-rows.ts';
import { testedRowsSql } from '../sql/tests.ts';

const countsSchema = z.tuple([z.number(), z.number()]);

async function notesOn(test: Test, part: Part, run: RunSql): Promise<string[]> {
  const { plan, side } = part;
  const { rows } = await run(withSharedRows(plan, testedRowsSql(test, part)));
  const [tried, known] = countsSchema.parse(rows[0]);
  if (known === tried) return [];
  const { name, table } = test.measure;
  const where = plan.sides.length > 1 ? ` (${sideText(side, plan)})` : '';
  const all = `${plural(tried, table.row)}${where}`;
  if (known === 0) return [`No ${name} is recorded for ${all}, so how many pass is unknown.`];
  return [`No ${name} is recorded for ${tried - known} of ${all}, which could not be tested.`];
}

export async function untestedRowNotes(plan: Plan, run: RunSql): Promise<string[]> {
  const notes = [];
  for (const side of plan.sides) {
    const part = partOf(plan, plan.figures[0], side);
    for (const test of testsOf(side).filter(canMeetBlankRows)) {
      notes.push(...(await notesOn(test, part, run)));
    }
  }
  return uniq(notes);
}
