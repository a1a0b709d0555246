import { plural, type Temporal } from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import { compile, measureFor } from '../query/compile.ts';
import { planText } from '../query/describe.ts';
import { measureOf } from '../query/measures.ts';
import { dayCount } from '../query/periods.ts';
import type { Plan } from '../query/plan.ts';
import type { Declined, PlannedQuery } from '../query/planned.ts';
import { type Data, knownDaysSql, rowsSql } from '../query/rows.ts';
import type { Manifest } from '../store/manifest.ts';
import { glossaryOf } from './glossary.ts';
import { interpret } from './interpret.ts';
import { orDeclined, tokensOf } from './lexer.ts';
import { Tokenizer } from './tokens.ts';
import { ownVocabulary } from './vocabulary.ts';
import { normalise } from './words.ts';

function explained(plan: Plan, data: Data, notes: string[]): PlannedQuery {
  const measure = measureFor(plan, data);
  // The days come from `daily` even where the figure needs single readings, which is far quicker.
  const byDay = measureOf(plan.subject, plan.unit, data.types);
  const counts = plan.scopes.flatMap((scope) => [
    knownDaysSql(plan, scope, byDay, data),
    `(SELECT count(DISTINCT date) ${rowsSql(plan, scope, byDay, data)})`,
  ]);
  const { subject, scopes } = plan;
  const typeEnd =
    subject.of === 'metric'
      ? data.types.find(({ type }) => type === subject.type)?.last_date
      : data.lastDate;
  const reachesPast = (date: string) =>
    scopes.some(({ period }) => date < (period?.to.toString() ?? data.today));

  return {
    sql: compile(plan, data),
    countsTraining: [plan, ...scopes.flatMap(({ conditions }) => conditions)].some(
      ({ subject: one }) =>
        one.of === 'workouts' && (one.types.length === 0 || /Strength/.test(one.types.join())),
    ),
    async notes(run) {
      const distinct = [...new Set(counts)];
      const [row = []] = (await run(`SELECT ${distinct.join(', ')}`)).rows;
      const found = counts.map((sql) => row[distinct.indexOf(sql)]);
      const coverage = scopes.map(({ period }, side) => {
        const [known, used] = [Number(found[side * 2]), Number(found[side * 2 + 1])];
        const of = period ? `${known} of ${plural(dayCount(period), 'day')}` : plural(known, 'day');
        return `${of} had data${used === known ? '' : `, and ${plural(used, 'day')} matched`}.`;
      });
      return [
        planText(plan, !measure.where.includes('NOT is_nap')),
        ...coverage,
        ...(typeEnd ? [] : ['The data has no such type at all.']),
        ...(reachesPast(data.lastDate) ? [`The data ends on ${data.lastDate}.`] : []),
        ...(typeEnd && typeEnd < data.lastDate && reachesPast(typeEnd)
          ? [`This type was last recorded on ${typeEnd}.`]
          : []),
        ...notes,
      ];
    },
  };
}

/** Turns a question into a typed plan, and that into SQL. It answers only if every word has a place. */
export class HealthPlanner {
  private readonly tokenizer: Tokenizer;

  constructor(layer: QueryConfig['semantic_layer']) {
    const places = Object.entries(layer.places).map(
      ([name, { lat, lon, radius_km }]) =>
        [normalise(name), { name, lat, lon, radiusKm: radius_km }] as const,
    );
    this.tokenizer = new Tokenizer(ownVocabulary(layer), new Map(places));
  }

  plan(
    question: string,
    today: Temporal.PlainDate,
    { summary, types }: Manifest,
    given: string[],
  ): Promise<PlannedQuery | Declined> {
    const data = {
      today: today.toString(),
      firstDate: summary.first_date ?? '',
      lastDate: summary.last_date ?? '',
      types,
    };
    const notes = [...given];
    return orDeclined(async () => {
      const tokens = tokensOf(await this.tokenizer.read(question, today, notes));
      return explained(
        interpret(tokens, (subject, unit) => measureOf(subject, unit, types)),
        data,
        notes,
      );
    });
  }

  async glossary(
    question: string,
    today: Temporal.PlainDate,
    { types }: Manifest,
  ): Promise<string[]> {
    const lines = await orDeclined(async () =>
      glossaryOf(await this.tokenizer.read(question, today, []), types),
    );
    return 'declined' in lines ? [] : lines;
  }
}
