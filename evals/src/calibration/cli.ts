// Prints the error rates of the analyses on simulated people.
//   npm run calibrate -- --people 2000 --seed 1

import { parseArgs } from 'node:util';
import { print } from '@vitals/testkit/print';
import {
  daysOutside,
  falseFindings,
  falseTrends,
  plantedFindings,
  plantedTrends,
} from './rates.ts';

const { values } = parseArgs({
  options: { people: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
});

const ROWS = [
  ['People with any false finding', falseFindings, [90, 365]],
  ['A planted correlation is found', plantedFindings, [90, 365]],
  ['A trend is called without a change', falseTrends, [30, 90, 365, 1095]],
  ['A planted trend is called', plantedTrends, [90, 365]],
  ['Days outside the usual range', daysOutside, [20, 90]],
] as const;

for (const [name, rate, lengths] of ROWS) {
  for (const days of lengths) {
    const percent = 100 * rate(Number(values.people), days, Number(values.seed));
    print(`${name}, ${days} days: ${percent.toFixed(1)}%`);
  }
}
