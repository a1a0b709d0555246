// How many groups passed `having`, which is often the answer itself.
import { plural } from '@vitals/core';
import * as z from 'zod';
import type { RunSql } from '../../sandbox/protocol.ts';
import type { Plan } from '../plan.ts';
import { ranksWholeGroups } from '../rules/unfinished.ts';
import { compile } from '../sql/compile.ts';

/** An upper bound keeps to whole groups, and this one passes them all. */
const ANY_WHOLE_GROUP = { op: '<', value: Number.MAX_SAFE_INTEGER } as const;
const countSchema = z.tuple([z.tuple([z.number()])]);

async function groupCount(plan: Plan, run: RunSql): Promise<number> {
  const { sql } = compile({ ...plan, limit: undefined });
  const { rows } = await run(`SELECT count(*) FROM (${sql})`);
  return countSchema.parse(rows)[0][0];
}

export async function passingGroupNotes(plan: Plan, run: RunSql): Promise<string[]> {
  if (!plan.having) return [];
  const passing = await groupCount(plan, run);
  const all = await groupCount(
    { ...plan, having: ranksWholeGroups(plan) ? ANY_WHOLE_GROUP : undefined },
    run,
  );
  return [`By ${plan.groupBy}, ${passing} of ${plural(all, 'group')} passed.`];
}
