// A plan's SQL together with the notes that go with its answer.
import { plural } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { ANY_WORKOUT, SLEEP_TYPE } from '../catalog/types.ts';
import type { Table } from '../sandbox/protocol.ts';
import { compile } from './compile.ts';
import { planText } from './describe.ts';
import { measureOf, measureOfPlan } from './measures.ts';
import { dayCount } from './periods.ts';
import type { Plan, Subject } from './plan.ts';
import type { PlannedQuery, Subjects } from './planned.ts';
import { type DataExtent, knownDaysSql, rowsSql } from './rows.ts';

function includesStrength(subject: Subject): boolean {
  if (subject.of !== 'workouts') return false;
  return subject.types.length === 0 || subject.types.some((type) => type.includes('Strength'));
}

function countsTraining({ subject, scopes }: Plan): boolean {
  const conditions = scopes.flatMap((scope) => scope.conditions);
  return includesStrength(subject) || conditions.some((one) => includesStrength(one.subject));
}

function typesOf(subject: Subject): string[] {
  if (subject.of === 'metric') return [subject.type];
  if (subject.of === 'sleep') return [SLEEP_TYPE];
  return subject.of === 'workouts' ? [ANY_WORKOUT] : [];
}

function subjectsOf({ subject, scopes }: Plan): Subjects {
  const conditions = scopes.flatMap((scope) => scope.conditions);
  const periods = scopes.flatMap(({ period }) => period ?? []);
  return {
    types: [subject, ...conditions.map((one) => one.subject)].flatMap(typesOf),
    periods: periods.length === scopes.length ? periods : undefined,
  };
}

/** One note for each scope, such as "6 of 7 days had data, and 2 days matched." */
async function coverageNotes(
  plan: Plan,
  data: DataExtent,
  run: (sql: string) => Promise<Table>,
): Promise<string[]> {
  // The days come from `daily` even where the figure needs single readings, which is far quicker.
  const byDay = measureOf(plan.subject, plan.unit, data.types);
  const sides = plan.scopes.map((scope) => ({
    period: scope.period,
    knownSql: knownDaysSql(plan, scope, byDay, data),
    matchedSql: `(SELECT count(DISTINCT date) ${rowsSql(plan, scope, byDay, data)})`,
  }));
  const counts = uniq(sides.flatMap(({ knownSql, matchedSql }) => [knownSql, matchedSql]));
  const { rows } = await run(`SELECT ${counts.join(', ')}`);
  const resultOf = (sql: string) => Number(rows[0]?.[counts.indexOf(sql)]);

  return sides.map(({ period, knownSql, matchedSql }) => {
    const known = resultOf(knownSql);
    const matched = resultOf(matchedSql);
    const days = period ? `${known} of ${plural(dayCount(period), 'day')}` : plural(known, 'day');
    if (matched === known) return `${days} had data.`;
    return `${days} had data, and ${plural(matched, 'day')} matched.`;
  });
}

/** Says so where the question reaches past the end of the data, or of its type. */
function dataEndNotes({ subject, scopes }: Plan, data: DataExtent): string[] {
  const typeEnd =
    subject.of === 'metric'
      ? data.types.find(({ type }) => type === subject.type)?.last_date
      : data.lastDate;
  const reachesPast = (date: string) =>
    scopes.some(({ period }) => date < (period?.to.toString() ?? data.today));

  const notes = [];
  if (!typeEnd) notes.push('The data has no such type at all.');
  if (reachesPast(data.lastDate)) notes.push(`The data ends on ${data.lastDate}.`);
  if (typeEnd && typeEnd < data.lastDate && reachesPast(typeEnd)) {
    notes.push(`This type was last recorded on ${typeEnd}.`);
  }
  return notes;
}

export function explainedQuery(plan: Plan, data: DataExtent): PlannedQuery {
  return {
    sql: compile(plan, data),
    subjects: subjectsOf(plan),
    countsTraining: countsTraining(plan),
    notes: async (run) => [
      planText(plan, measureOfPlan(plan, data.types)),
      ...(await coverageNotes(plan, data, run)),
      ...dataEndNotes(plan, data),
    ],
  };
}
