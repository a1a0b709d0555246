// What the logged food and drink say beyond their amounts: the shares of energy, and the times.
import { quoteText } from '../../db/quote.ts';
import { type Measure, minutesFromMidnight, type Table } from './measure.ts';
import { HAS_TIME_OF_DAY } from './tables.ts';

/** Atwater's general factors. */
const MACROS = [
  { name: 'protein', type: 'DietaryProtein', kcalPerGram: 4 },
  { name: 'carb', type: 'DietaryCarbohydrates', kcalPerGram: 4 },
  { name: 'fat', type: 'DietaryFatTotal', kcalPerGram: 9 },
];
const MACRO_TYPES = MACROS.map(({ type }) => type);
const ENERGY_COLUMNS = MACROS.map(
  ({ name, type, kcalPerGram }) =>
    `${kcalPerGram} * max(value) FILTER (type = '${type}') AS ${name}_kcal`,
);
const ALL_KCAL = `(${MACROS.map(({ name }) => `${name}_kcal`).join(' + ')})`;

const MACRO_ENERGY: Table = {
  row: 'day',
  sql: () => `(SELECT date, date AS time, ${ENERGY_COLUMNS.join(', ')} FROM daily
    WHERE type IN (${MACRO_TYPES.map(quoteText).join(', ')}) AND unit = 'g' GROUP BY date)`,
};

export const MACRO_SHARES: Measure[] = MACROS.map(({ name }) => ({
  name: `${name}_calorie_share`,
  label: `${name} share`,
  about: 'Of the energy in protein, carbohydrates and fat, on days that have all three',
  table: MACRO_ENERGY,
  types: MACRO_TYPES,
  kind: 'reading',
  unit: '%',
  value: `100 * ${name}_kcal / nullif(${ALL_KCAL}, 0)`,
  weight: ALL_KCAL,
  usualAggregate: 'mean',
  note: 'A share is of the energy in protein and carbohydrates (4 kcal a gram) and fat (9), so alcohol is left out.',
}));

const entryTimes = (type: string): Table => ({
  row: 'day',
  sql: () => `(SELECT start_date::DATE AS date, start_date::DATE AS time,
      min(start_date) AS first_entry, max(start_date) AS last_entry
    FROM health WHERE type = ${quoteText(type)} AND value > 0 AND ${HAS_TIME_OF_DAY} GROUP BY ALL)`,
});

function entryClocks(name: string, type: string): Measure[] {
  const table = entryTimes(type);
  return ['first', 'last'].map((end) => ({
    name: `${end}_${name}_time`,
    label: `${end} ${name}`,
    about: `When a day's ${end} ${type} was logged for`,
    table,
    types: [type],
    kind: 'reading',
    unit: 'clock',
    value: minutesFromMidnight(`${end}_entry`),
    usualAggregate: 'mean',
    movesAllDay: end === 'last',
    note: 'Times are those that the app gave its entries. An entry after midnight belongs to the new day.',
  }));
}

export const FOOD_FIGURES: Measure[] = [
  ...MACRO_SHARES,
  ...entryClocks('meal', 'DietaryEnergyConsumed'),
  ...entryClocks('caffeine', 'DietaryCaffeine'),
];
