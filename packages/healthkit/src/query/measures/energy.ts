import type { Measure } from './measure.ts';
import { ENERGY } from './tables.ts';

const BURNED = ['ActiveEnergyBurned', 'BasalEnergyBurned'];
const energy = { table: ENERGY, kind: 'amount', unit: 'kcal' } as const;

export const ENERGY_FIGURES: Measure[] = [
  {
    ...energy,
    name: 'total_energy',
    label: 'energy burned',
    about: 'Active and resting energy, on days that have both',
    words: `tdee, energy expenditure, total energy expenditure, total energy burned,
      total calories burned, total calorie burn, calories out`,
    types: BURNED,
    value: 'burned',
    standIn: { name: 'ActiveEnergyBurned' },
  },
  {
    ...energy,
    name: 'energy_balance',
    label: 'energy balance',
    about: 'Energy eaten less total energy, on days that have both',
    words: `calorie balance, net calories, calorie deficit, caloric deficit, deficit, calorie surplus,
      surplus, calories in vs out, calories in vs calories out`,
    types: [...BURNED, 'DietaryEnergyConsumed'],
    value: 'eaten - burned',
    canFall: true,
    note: 'Energy balance is eaten less burned, so a deficit is negative. Food that was not logged is missing.',
  },
];
