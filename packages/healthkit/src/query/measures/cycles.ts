import { FLOW_TYPE } from '../../catalog/cycle.ts';
import { type Extent, extentOfTypes, type Facts } from '../facts.ts';
import type { Measure, Table } from './measure.ts';

/** Before the first flow that was logged, periods are unknown. */
function sinceFirstFlow(facts: Facts): Extent | undefined {
  const logged = extentOfTypes(facts, (type) => type === FLOW_TYPE);
  return logged && facts.health && { ...facts.health, firstDate: logged.firstDate };
}

const CYCLES: Table = {
  row: 'cycle',
  sql: () => '(SELECT *, start_date AS date, start_date AS time FROM cycles)',
  hint: 'FROM cycles',
  companions: ['period_length', 'cycle_length'],
  coverage: sinceFirstFlow,
};

const cycle = { table: CYCLES, types: [FLOW_TYPE] };
const length = { ...cycle, kind: 'reading', unit: 'd' } as const;

export const CYCLE_FIGURES: Measure[] = [
  {
    ...cycle,
    name: 'period_starts',
    label: 'periods',
    about: 'The first day of each menstrual period that was logged',
    kind: 'tally',
    unit: 'count',
    value: '1',
    note: 'A period counts on its first day, and only if it was logged.',
  },
  {
    ...length,
    name: 'period_length',
    label: 'period length',
    words: 'period lengths, period duration',
    value: 'period_days',
    note: 'A period lasts while flow is logged, so the latest can still grow.',
  },
  {
    ...length,
    name: 'cycle_length',
    label: 'cycle length',
    about: 'From the start of a period to that of the next',
    words: 'cycle lengths, menstrual cycle length',
    value: 'cycle_days',
    note: 'The current cycle has no length yet, and a period that was not logged makes a cycle too long.',
  },
];
