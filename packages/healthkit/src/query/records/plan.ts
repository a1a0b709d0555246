// Checks a query of records, and fills in what it leaves open.
import { compact, uniq } from 'es-toolkit';
import type { Facts } from '../facts.ts';
import type { Aggregate, Query } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { LAB_RESULTS, RECORD_GROUPINGS, type RecordList } from './lists.ts';
import { type NamedRecords, recordsNamed } from './names.ts';

export interface RecordPlan extends Pick<Query, 'start_date' | 'end_date' | 'limit'> {
  named: NamedRecords[];
  /** The first. All are of one table. */
  list: RecordList;
  aggregate: Aggregate;
  span: (typeof RECORD_GROUPINGS)[number] | undefined;
  isOldestFirst: boolean;
}

const ARGUMENTS = ['measures', 'aggregate', 'start_date', 'end_date', 'group_by', 'order', 'limit'];
const OF_ALL: Aggregate[] = ['list', 'latest', 'count'];
const OF_LABS: Aggregate[] = [...OF_ALL, 'mean', 'median', 'min', 'max'];

export const listsRows = ({ aggregate }: Pick<RecordPlan, 'aggregate'>): boolean =>
  aggregate === 'list' || aggregate === 'latest';

const isGiven = (value: unknown) => (Array.isArray(value) ? value.length > 0 : value !== undefined);

function checkArguments(query: Query, { table }: RecordList): void {
  const { start_date, end_date, order } = query;
  const [odd] =
    Object.entries(query).find(([key, value]) => isGiven(value) && !ARGUMENTS.includes(key)) ?? [];
  if (odd) {
    throw new InvalidQuery(
      `${odd} does not apply to ${table}.`,
      `They take ${ARGUMENTS.join(', ')}. For more, call run_sql.`,
    );
  }
  if (start_date && end_date && start_date > end_date) {
    throw new InvalidQuery(`start_date ${start_date} is after end_date ${end_date}.`, 'Swap them.');
  }
  if (order === 'highest' || order === 'lowest') {
    throw new InvalidQuery(`${table} are not ranked.`, 'Use order newest or oldest.');
  }
}

function usualAggregate(query: Query, list: RecordList): Aggregate {
  const { group_by, start_date, end_date, order, limit } = query;
  if (list !== LAB_RESULTS) return group_by ? 'count' : 'list';
  if (group_by) return 'mean';
  return (start_date ?? end_date ?? order ?? limit) ? 'list' : 'latest';
}

function aggregateOf(query: Query, list: RecordList): Aggregate {
  const valid = list === LAB_RESULTS ? OF_LABS : OF_ALL;
  const asked = query.aggregate ?? usualAggregate(query, list);
  if (asked === 'total' && list !== LAB_RESULTS) return 'count';
  // Results are too few for a fitted line, and their list shows the course.
  if (asked === 'trend' && list === LAB_RESULTS && !query.group_by) return 'list';
  if (valid.includes(asked)) return asked;
  throw new InvalidQuery(`${list.table} have no ${asked}.`, `Valid: ${valid.join(', ')}.`);
}

function spanOf({ group_by }: Query, aggregate: Aggregate): RecordPlan['span'] {
  const span = RECORD_GROUPINGS.find((one) => one === group_by);
  if (!group_by || (span && !listsRows({ aggregate }))) return span;
  throw new InvalidQuery(
    `The ${aggregate} of records cannot be grouped by ${group_by}.`,
    `A count or a lab's figure can be grouped by ${RECORD_GROUPINGS.join(', ')}.`,
  );
}

/** Undefined for a query that names no records. */
export function recordPlanOf(query: Query, facts: Facts): RecordPlan | undefined {
  const found = query.measures.map((name) => recordsNamed(name, facts));
  const named = compact(found);
  const [first] = named;
  if (!first) return undefined;
  const { list } = first;
  if (uniq(found.map((one) => one?.list.table)).length > 1) {
    const others = query.measures.filter((_, at) => found[at]?.list.table !== list.table);
    throw new InvalidQuery(
      `${list.table} cannot share a query with ${others.join(', ')}.`,
      'Ask for them apart. A lab test is lab:NAME.',
    );
  }
  checkArguments(query, list);
  const aggregate = aggregateOf(query, list);
  const span = spanOf(query, aggregate);
  const { start_date, end_date, order, limit } = query;
  const isOldestFirst = order ? order === 'oldest' : span !== undefined && limit === undefined;
  return { named, list, aggregate, span, isOldestFirst, start_date, end_date, limit };
}
