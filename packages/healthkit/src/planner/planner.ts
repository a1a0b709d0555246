import { plural, type Temporal } from '@vitals/core';
import type { Declined, PlannedQuery } from '../ask/source.ts';
import type { Manifest } from '../store/manifest.ts';
import { compile, measureOf, rowsSql } from './compile.ts';
import { interpret } from './interpret.ts';
import { Decline, lex, orDeclined } from './lexer.ts';
import { dayCount, periodText } from './periods.ts';
import { placeRule } from './places.ts';
import type { Plan } from './plan.ts';
import { tokenRule } from './tokens.ts';
import { normalise } from './words.ts';

export interface PlannerContext {
  today: Temporal.PlainDate;
  manifest: Manifest;
  notes: string[];
}

function reading({ subject, aggregate, period, groupBy, near }: Plan): string {
  const what = {
    metric: subject.of === 'metric' ? subject.type : '',
    sleep: aggregate === 'total' ? 'time asleep, naps included' : 'time asleep a night',
    workouts: subject.of === 'workouts' ? subject.types.join(' and ') || 'all workouts' : '',
  }[subject.of];
  const parts = [
    `Read as the ${aggregate} of ${what}`,
    near && `within ${near.radiusKm} km of ${near.name}`,
    period ? periodText(period) : 'over all the data',
    groupBy && `by ${groupBy}`,
  ];
  return `${parts.filter(Boolean).join(' ')}.`;
}

export async function planHealthQuestion(
  question: string,
  { today, manifest, notes }: PlannerContext,
): Promise<PlannedQuery | Declined> {
  const text = normalise(question);
  const rule = tokenRule(today, await placeRule(text));
  const lastDate = manifest.summary.last_date ?? '';
  return orDeclined(() => {
    const plan = interpret(lex(text, rule));
    if (plan.aggregate === 'total' && /\b(do i|long (is|are))\b/.test(text))
      throw new Decline('it asks about a habit');
    const measure = measureOf(plan, manifest.types);
    const { period } = plan;
    return {
      sql: compile(plan, measure, { today: today.toString(), lastDate }),
      async notes(run) {
        const { rows } = await run(`SELECT count(DISTINCT date) ${rowsSql(measure, plan)}`);
        const days = Number(rows[0]?.[0]);
        const endsEarly = lastDate < (period?.to ?? today).toString();
        return [
          reading(plan),
          `${period ? `${days} of ${plural(dayCount(period), 'day')}` : plural(days, 'day')} had such data.`,
          ...(endsEarly ? [`The data ends on ${lastDate}.`] : []),
          ...notes,
        ];
      },
    };
  });
}
