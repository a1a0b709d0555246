// Tells the names of records from those of other measures.
import { uniq } from 'es-toolkit';
import { lettersOf } from '../../catalog/letters.ts';
import type { LabTest } from '../../store/cache/parts.ts';
import type { Facts } from '../facts.ts';
import { HEALTH_MEASURES, hasData } from '../measures/health.ts';
import { isCommonTest, isLoincCode, LAB_PREFIX, labFinder, measureNameOf } from './lab-names.ts';
import { LAB_RESULTS, RECORD_LISTS, type RecordList, wordsOfList } from './lists.ts';

export interface NamedRecords {
  list: RecordList;
  /** Where it names some lab tests: the name, and the person's tests of that name. */
  lab?: { name: string; tests: LabTest[] };
}

const MOST_LISTED_TESTS = 100;

const LIST_BY_LETTERS = new Map(
  RECORD_LISTS.flatMap((list) =>
    wordsOfList(list)
      .split(',')
      .map((phrase) => [lettersOf(phrase), list] as const),
  ),
);

export const labTestsIn = ({ records }: Facts): LabTest[] => records?.labTests ?? [];

/** "Glucose" is a meter's where there is one, and "cholesterol" is never that in food. */
function meansLab(name: string, tests: LabTest[], facts: Facts): boolean {
  if (lettersOf(name) === 'cholesterol') return true;
  const others = HEALTH_MEASURES.find(name, facts);
  if (others.length === 0) return tests.length > 0 || isCommonTest(name) || isLoincCode(name);
  return tests.length > 0 && !others.some((other) => other.name === name || hasData(other, facts));
}

export function recordsNamed(given: string, facts: Facts): NamedRecords | undefined {
  const list = LIST_BY_LETTERS.get(lettersOf(given));
  // A type from a CSV can have any name.
  if (facts.types.some(({ type }) => type === given)) return undefined;
  const isPrefixed = given.toLowerCase().startsWith(LAB_PREFIX);
  if (list && !isPrefixed) return { list };
  const name = isPrefixed ? given.slice(LAB_PREFIX.length).trim() : given;
  const tests = labFinder(labTestsIn(facts))(name);
  if (!isPrefixed && !meansLab(name, tests, facts)) return undefined;
  return { list: LAB_RESULTS, lab: { name, tests } };
}

/** The lists that may have rows, and the person's lab tests, for `describe_data`. */
export function describeRecords(facts: Facts) {
  const lists = RECORD_LISTS.filter(({ table }) => facts.records?.tables.includes(table));
  const tests = uniq(labTestsIn(facts).map(measureNameOf));
  const more = tests.length > MOST_LISTED_TESTS ? ', and more' : '';
  const ofTests = `${LAB_RESULTS.about}: ${tests.slice(0, MOST_LISTED_TESTS).join('; ')}${more}`;
  return lists.map((list) => ({
    name: list.name,
    unit: list === LAB_RESULTS ? "each row's own" : 'count',
    aggregates: `list, latest, count${list === LAB_RESULTS ? ', mean, median, min, max' : ''}`,
    about: list === LAB_RESULTS ? ofTests : list.about,
  }));
}
