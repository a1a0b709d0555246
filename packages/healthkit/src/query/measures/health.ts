// Finds the health measures by name.
import { lettersOf } from '../../catalog/letters.ts';
import { knownTypeOfMetric } from '../../catalog/metric-names.ts';
import { shortType } from '../../catalog/names.ts';
import { KNOWN_TYPES, matchesType, SLEEP_TYPE, type TypeInfo } from '../../catalog/types.ts';
import type { Facts } from '../facts.ts';
import { effortNamed } from './best-efforts.ts';
import { FIGURES, GROUPS } from './figures.ts';
import type { Measure, MeasureSet } from './measure.ts';
import { TYPE_PARTICULARS, typeMeasure } from './types.ts';

const isMeasured = ({ kind }: TypeInfo) => kind !== 'sleep' && kind !== 'workout';

/** The types that are measures. Sleep and workouts have figures instead. */
const MEASURED_TYPES = [...KNOWN_TYPES].filter(([, info]) => isMeasured(info));

/** Each name of a measure or a group, with what people call it. */
export const NAMES_AND_WORDS: { name: string; words?: string | undefined }[] = [
  ...MEASURED_TYPES.map(([name]) => ({ name, words: TYPE_PARTICULARS[name]?.words })),
  ...FIGURES,
  ...GROUPS,
];

const NAME_BY_LETTERS = new Map([
  ...NAMES_AND_WORDS.flatMap(({ name, words = '' }) =>
    words.split(',').map((phrase) => [lettersOf(phrase), name] as const),
  ),
  ...NAMES_AND_WORDS.map(({ name }) => [lettersOf(name), name] as const),
  [lettersOf(SLEEP_TYPE), 'sleep'],
]);
NAME_BY_LETTERS.delete('');

function exactly(name: string, facts: Facts): Measure[] {
  const figure = FIGURES.find((one) => one.name === name) ?? effortNamed(name);
  if (figure) return [figure];
  const group = GROUPS.find((one) => one.name === name);
  if (group) return group.members.flatMap((member) => exactly(member, facts));
  const info = facts.types.find(({ type }) => type === name) ?? KNOWN_TYPES.get(name);
  return info && isMeasured(info) ? [typeMeasure(name, info)] : [];
}

/** Takes `StepCount`, `step_count`, Apple's long identifier and "steps" alike. */
function find(name: string, facts: Facts): Measure[] {
  const found = exactly(name, facts);
  if (found.length > 0) return found;
  const short = shortType(name);
  const usual = NAME_BY_LETTERS.get(lettersOf(short)) ?? knownTypeOfMetric(short);
  return exactly(usual ?? short, facts);
}

/** Whether the data has what a measure rests on. */
export function hasData({ table, types }: Measure, facts: Facts): boolean {
  if (table.hasRowsWithoutTypes?.(facts)) return true;
  const isPresent = (wanted: string) => facts.types.some(({ type }) => matchesType(type, wanted));
  return types.length > 0 && types.every(isPresent);
}

function available(facts: Facts): Measure[] {
  const names = new Set([...facts.types.map(({ type }) => type), ...Object.keys(TYPE_PARTICULARS)]);
  const ofTypes = [...names].flatMap((type) => exactly(type, facts));
  return [...ofTypes, ...FIGURES].filter((measure) => hasData(measure, facts));
}

export const HEALTH_MEASURES: MeasureSet = { find, available };
