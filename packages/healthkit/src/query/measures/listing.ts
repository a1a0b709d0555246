// The measures that are no HealthKit type, for `describe_data` and the manual.
import { aggregatesOf } from '../aggregates.ts';
import type { Facts } from '../facts.ts';
import { AGGREGATES } from '../query.ts';
import { RECORD_LISTS } from '../records/lists.ts';
import { describeRecords } from '../records/names.ts';
import { answerUnit } from '../units.ts';
import { FIGURES, GROUPS } from './figures.ts';
import { HEALTH_MEASURES, hasData } from './health.ts';
import { figureRowOf, type Measure } from './measure.ts';

function aggregatesText(measure: Measure): string {
  const valid = aggregatesOf(measure);
  const invalid = AGGREGATES.filter((one) => !valid.includes(one));
  return invalid.length === 0 ? 'any' : `not ${invalid.join(', ')}`;
}

/** Those that have data. */
export function describeMeasures(facts: Facts) {
  const figures = FIGURES.filter((measure) => hasData(measure, facts)).map((measure) => ({
    name: measure.name,
    unit: answerUnit(measure, [], facts),
    aggregates: aggregatesText(measure),
    about: measure.about,
  }));
  const groups = GROUPS.filter(({ name }) =>
    HEALTH_MEASURES.find(name, facts).some((one) => hasData(one, facts)),
  );
  return [
    ...figures,
    ...describeRecords(facts),
    ...groups.map(({ name, members }) => ({
      name,
      unit: 'several',
      aggregates: 'those of its members',
      about: members.join(', '),
    })),
  ];
}

/** The Markdown table that docs/measures.md holds. */
export function measuresMarkdown(): string {
  const code = (name: string) => `\`${name}\``;
  const rows = [
    ...FIGURES.map(({ name, unit, shownIn, table, about = '' }) => [
      code(name),
      shownIn ?? unit,
      figureRowOf(table),
      about,
    ]),
    ...RECORD_LISTS.map(({ name, about }) => [code(name), '', 'record', about]),
    ...GROUPS.map(({ name, members }) => [code(name), '', '', members.map(code).join(', ')]),
  ];
  return [
    '| Measure | Unit | One figure per | About |',
    '| --- | --- | --- | --- |',
    ...rows.map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n');
}
