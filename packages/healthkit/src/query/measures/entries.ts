// How many entries a type has, such as coffees or meditations. A `count` of the type means this.
import type { Facts } from '../facts.ts';
import type { Measure, Table } from './measure.ts';

/** What was logged for one moment, such as the foods of a meal, is one entry. */
export function entriesOf({ name, label, table, types }: Measure, samples: Table): Measure {
  const moments = (
    facts: Facts,
  ) => `(SELECT date, time, any_value(end_date) AS end_date, time AS start_date,
    min(source_name) AS source_name FROM ${samples.sql(facts)} WHERE value > 0 GROUP BY date, time)`;
  const days = (
    facts: Facts,
  ) => `(SELECT date, time, coalesce(entries, 0) AS value FROM ${table.sql(facts)}
    LEFT JOIN (SELECT date, count(*) AS entries FROM ${moments(facts)} GROUP BY date) USING (date))`;
  return {
    name: `${name}_entries`,
    label: `${label} entries`,
    table: { ...table, sql: days },
    types,
    kind: 'amount',
    unit: 'count',
    value: 'value',
    samples: { table: { ...samples, sql: moments }, value: '1' },
    note: "What was logged for one moment is one entry, and so is a whole day's total from an app.",
  };
}
